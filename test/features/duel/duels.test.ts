import { expect, test } from 'vitest';
import { control, makeCustomId, parseCustomId } from '../../../src/discord/custom-id.ts';
import { BOT } from '../../../src/playground/mock-discord/ids.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, BOB, followUpOf, giveUp, labels, SERVER, startTestBot } from '../../support/bot.ts';

const CAROL = { id: '103', name: 'Carol' };
const HOUR = 3_600_000;

async function challenged(options = { opponent: BOB.id }) {
  const table = await startTestBot();
  const { message: card } = await table.alice.command('duel', { game: 'ishmael', ...options });
  const press = (user, label) => {
    table.clock.time += 2000;
    return user.press(table.discord.message(card.id), label);
  };
  return {
    ...table,
    card,
    press,
    carol: table.discord.user(CAROL, { guildId: SERVER }),
    seat: async (user) => followUpOf(await press(user, 'Play')),
    async shown() {
      await table.current().jobs.duels.wake();
      return textOf(table.discord.message(card.id));
    },
  };
}

async function playOut(user, board, label) {
  while (!textOf(board).includes('Your game is in') && !labels(board).includes('Replay'))
    board = (await user.press(board, label)).message;
  return board;
}

test('a duel is the same game for both, sealed until both are done, across restarts', async () => {
  const { alice, bob, seat, shown, stored, restart, press, card } = await challenged();
  const hers = await seat(alice);
  const { code, seed } = stored(hers).session;
  expect(isPrivate(hers)).toBe(true);
  expect(labels(hers)).not.toContain('Hint');
  expect(textOf(hers)).not.toContain(code);
  const { message: second } = await alice.press(hers, /^Defend/);
  expect(textOf(second)).not.toMatch(/Best|✅|❌|⚠️/);
  expect(
    textOf(
      (
        await alice.command('coach', {
          suit: 'red',
          first: 'S1',
          second: 'S2',
          potency: 0,
          count: 3,
        })
      ).message,
    ),
  ).toContain('is closed');

  await restart();
  const waiting = await playOut(alice, second, /^Defend/);
  expect(await shown()).toMatch(/Alice\*\*\nDone[^]*Bob\*\*\nNot begun/);
  expect(await shown()).not.toContain('hits');
  const { id } = stored(waiting).session;
  for (const answer of [
    await bob.command('play', { code }),
    await alice.command('ishmael', { seed, ego: 9 }),
    ...(await Promise.all(
      ['replay', 'share', 'code', 'aside'].map((verb) =>
        alice.pressId(waiting, makeCustomId(control(verb, { session: id, text: 'retry 1' }), 0)),
      ),
    )),
  ])
    expect(textOf(answer.message)).toContain('stays closed until both players are done');

  await restart();
  const his = await seat(bob);
  expect(stored(his).session.code).toBe(code);
  const end = await playOut(bob, (await bob.press(his, /^Defend/)).message, /^First/);
  expect(textOf(end)).toContain('Accuracy');
  const [one, other] = [waiting, end].map((board) => stored(board).session);
  const winner = one.rank < other.rank ? 'Alice' : 'Bob';
  expect(await shown()).toContain(
    `🏆 **${winner}** wins.\nThe games parted at move 2. **Alice**: Defend. **Bob**: First`,
  );
  expect((await shown()).match(/hits?, mistakes cost/g)).toHaveLength(2);
  expect(textOf((await alice.press(waiting, 'Refresh')).message)).toContain('Accuracy');
  expect(textOf((await press(bob, 'Alice')).message)).toContain('Replay of Alice');
  expect(textOf((await alice.command('stats')).message)).toContain(
    winner === 'Alice' ? '**Bob**: 1 won, 0 lost' : '**Bob**: 0 won, 1 lost',
  );

  const again = await press(bob, 'Rematch');
  expect(textOf(await followUpOf(again))).toContain('**Bob** challenges **Alice**');
  const rematch = makeCustomId(
    { ...parseCustomId(componentsOf(card)[0].customId), text: 'rematch' },
    0,
  );
  expect(textOf((await alice.pressId(card, rematch)).message)).toContain('posted already');
});

test.each(['bargain', 'shikon'])(
  'in %s, giving up loses, and two who give up draw',
  async (game) => {
    const { alice, bob, seat, shown } = await challenged({ game });
    for (const user of [alice, bob]) await giveUp(user, await seat(user));
    expect(await shown()).toContain('It is a draw.');
  },
);

test('of several who press an open seat at once, one gets it', async () => {
  const { bob, carol, card, rows } = await challenged({ game: 'shikon' });
  const answers = await Promise.all([bob, carol].map((user) => user.press(card, 'Play')));
  expect(
    answers.filter(({ message, followUps }) =>
      [message, ...followUps].map(textOf).join().includes('Both seats are taken'),
    ),
  ).toHaveLength(1);
  expect(rows('select * from sessions')).toHaveLength(1);
});

test('a refusal counts for nobody, and only the two can refuse, until both have begun', async () => {
  const first = await challenged();
  expect(textOf((await first.press(first.carol, 'Call off')).message)).toContain('Only the two');
  expect(textOf((await first.press(first.bob, 'Call off')).message)).toContain('**Bob** declined');
  expect(textOf((await first.bob.command('stats')).message)).not.toContain('Duels');

  const { alice, bob, seat, card } = await challenged();
  await seat(alice);
  await seat(bob);
  expect(textOf((await bob.press(card, 'Call off')).message)).toContain('too late');
});

test.each([
  [true, '🏆 **Alice** wins.'],
  [false, 'Time ran out. It counts for nobody.'],
])('at the expiry, an opponent who had begun (%s) forfeits', async (begun, told) => {
  const { alice, bob, seat, shown, clock } = await challenged();
  await playOut(alice, await seat(alice), /^Defend/);
  if (begun) await seat(bob);
  clock.time += 47 * HOUR;
  expect(await shown()).toContain('It closes');
  clock.time += HOUR;
  expect(await shown()).toContain(told);
});

test('oneself, a bot and an empty DM get a clear answer', async () => {
  const { alice, discord } = await startTestBot();
  const told = async (user, options) =>
    textOf((await user.command('duel', { game: 'bargain', ...options })).message);
  expect(await told(alice, { opponent: ALICE.id })).toContain('cannot duel yourself');
  expect(await told(alice, { opponent: BOT.id })).toContain('A bot cannot');
  expect(await told(discord.user(ALICE, {}))).toContain('needs company');
});

test('an export keeps an open duel’s secrets, and a deletion takes the duel with it', async () => {
  const { alice, bob, seat, rows, press } = await challenged();
  const board = await seat(alice);
  const [{ seed }] = rows('select seed from duels');
  const { message: offer } = await bob.command('mydata');
  const [{ text }] = (await bob.press(offer, 'Export')).message.attachments;
  expect(JSON.parse(text).duels).toMatchObject([{ opponent: BOB.id, seed: null }]);
  expect(text).not.toContain(seed);

  await bob.press((await bob.press(offer, 'Delete…')).message, 'Yes, delete everything');
  expect(textOf((await press(alice, 'Refresh')).message)).toContain('no longer stored');
  expect(textOf(await playOut(alice, board, /^Defend/))).toContain('Accuracy');
});
