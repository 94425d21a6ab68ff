import { expect, test } from 'vitest';
import { pressAtRandom } from '../../../bench/support/player.ts';
import { customId, makeCustomId } from '../../../src/discord/custom-id.ts';
import { stream } from '../../../src/engine/random.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/message.ts';
import { BOB, followUpOf, giveUp, labels } from '../../support/bot.ts';
import { challenged, HOUR, playOut } from './support.ts';

const CALL_OFF = 'Call off the duel';

test('a duel is the same game for both, sealed until both are done, across restarts', async () => {
  const { alice, bob, seat, shown, stored, restart, press, now, discord } = await challenged();
  const hers = await seat(alice);
  const { code, seed } = stored(hers).session.setup;
  expect(isPrivate(hers)).toBe(true);
  expect(labels(hers).join()).not.toMatch(/Hint|Code/);

  await restart();
  const waiting = await playOut(alice, hers, /^Defend/);
  expect(await shown()).toContain('**Alice** is done.\n<@102> has not begun.');
  const { id } = stored(waiting).session;
  for (const action of ['replay', 'watch', 'share', 'code', 'aside']) {
    const answer = await alice.pressId(waiting, makeCustomId(customId(action, { session: id }), 0));
    expect(textOf(answer.message)).toContain('stays closed until both players are done');
  }
  for (const answer of [
    await bob.command('play', { code }),
    await bob.command('duel', { game: 'ishmael', seed }),
    await bob.command('party', { game: 'ishmael', seed: code }),
  ])
    expect(textOf(answer.message)).toContain('contest that is still open');

  await restart();
  const his = await seat(bob);
  expect(stored(his).session.setup.code).toBe(code);
  const end = await playOut(bob, (await bob.press(his, /^Defend/)).message, /^First/);
  expect(labels(end)).toContain('Watch the replay');
  const [one, other] = [waiting, end].map((board) => stored(board));
  const [winner, loser] =
    one.session.result.rank < other.session.result.rank ? [one, other] : [other, one];
  const { view, catalogue } = winner.game;
  const why = view.whyWon(winner.state, loser.state, catalogue.in('en'));
  expect(await shown()).toContain(`🏆 The winner is **${winner.session.name}**.\n${why}`);
  expect(await shown()).toMatch(/differently at step 2: \*\*Alice\*\* chose “Defend.*Bob.*“First/);
  expect(now().content).toBe('');
  expect(textOf((await press(bob, "Replay Alice's game")).message)).toContain('Replay of Alice');
  expect(textOf((await alice.command('stats')).message)).toContain(
    winner === one ? '**Bob**: 1 won, 0 lost' : '**Bob**: 0 won, 1 lost',
  );

  const before = now();
  const again = await followUpOf(await press(bob, /^Rematch/));
  expect(textOf(again)).toContain('**Bob** challenges **Alice**');
  expect(discord.pings.splice(0)).toHaveLength(1);
  expect(labels(now()).join()).not.toContain('Rematch');
  expect(textOf((await alice.press(before, /^Rematch/)).message)).toContain('posted already');
});

test.each(GAMES)('$id: the challenge says how it is won, and giving up loses', async (game) => {
  const { alice, bob, seat, shown } = await challenged({ game: game.id });
  expect(await shown()).toContain(game.catalogue.in('en')('game-ranking'));
  await giveUp(alice, await seat(alice));
  const rolls = stream('duel');
  let board = await seat(bob);
  while (labels(board).includes('Give up'))
    board = (await pressAtRandom(bob, board, rolls)).message;
  expect(await shown()).toContain('The winner is **Bob**.\nThe other player gave up.');
});

test('two who give up draw', async () => {
  const { alice, bob, seat, shown } = await challenged();
  for (const user of [alice, bob]) await giveUp(user, await seat(user));
  expect(await shown()).toContain('It is a draw: both gave up.');
});

test('of several who press an open seat at once, one gets it', async () => {
  const { bob, carol, message, rows } = await challenged({ game: 'shikon' });
  const answers = await Promise.all([bob, carol].map((user) => user.press(message, 'Play')));
  const told = answers.map(({ message, followUps }) => [message, ...followUps].map(textOf).join());
  expect(told.filter((text) => text.includes('already has its two players'))).toHaveLength(1);
  expect(rows('select * from sessions')).toHaveLength(1);
});

test.each([
  ['alice', 'This duel was called off by **Alice**.'],
  ['bob', 'The challenge from **Alice** was declined.'],
])('called off by %s, it says so and offers nothing', async (who, told) => {
  const table = await challenged();
  const { carol, press, now, message, rows, alice } = table;
  expect(textOf((await press(carol, CALL_OFF)).message)).toContain('Only the two');
  await press(table[who], CALL_OFF);
  expect(textOf(now())).toContain(`${told}\nIt counts for nobody.`);
  expect(labels(now())).toEqual([]);

  await alice.press(message, 'Play');
  expect(rows('select * from sessions')).toEqual([]);
  expect(textOf((await alice.command('stats')).message)).not.toContain('Duels');
});

test.each([
  ['a move', (user, board) => user.press(board, /^Defend/)],
  ['giving up', giveUp],
])('after %s a player cannot call it off, and it lapses for nobody', async (_, act) => {
  const { alice, seat, press, shown, clock, now } = await challenged();
  await act(alice, await seat(alice));
  expect(textOf((await press(alice, CALL_OFF)).message)).toContain('You have moved');
  clock.time += 48 * HOUR;
  expect(await shown()).toMatch(/lapsed.*\nIt counts for nobody/);
  expect(labels(now())).toEqual([]);
});

test('once both have begun, nobody can call it off', async () => {
  const { alice, bob, seat, message, now } = await challenged();
  for (const user of [alice, bob]) await seat(user);
  expect(labels(now())).not.toContain(CALL_OFF);
  expect(textOf((await bob.press(message, CALL_OFF)).message)).toContain('too late');
});

test('a challenge that nobody ever pressed lapses in its message', async () => {
  const { shown, clock, now } = await challenged();
  clock.time += 48 * HOUR;
  expect(await shown()).toContain('lapsed');
  expect([now().content, labels(now())]).toEqual(['', []]);
});

test('an opponent who began and did not finish in time loses', async () => {
  const { alice, bob, seat, shown, clock } = await challenged({ opponent: BOB.id, turns: 2 });
  await playOut(alice, await seat(alice), /^Defend/);
  const his = await seat(bob);
  clock.time += 47 * HOUR;
  expect(await shown()).toContain('The duel closes');
  clock.time += HOUR;
  const told = 'The winner is **Alice**.\nThe other player ran out of time.';
  expect(await shown()).toContain(told);
  await playOut(bob, his, /^EGO/);
  expect(await shown()).toContain(told);
});

test("an unreadable game stops no duel's message", async () => {
  const { alice, bob, seat, shown, clock, rows, discord, takeErrors } = await challenged({
    turns: 2,
  });
  await playOut(alice, await seat(alice), /^Defend/);
  await playOut(bob, await seat(bob), /^EGO/);
  await shown();
  rows("update sessions set state = '{', log = 'nonsense' || char(10) || log returning id");
  rows("update sessions set log = log || player || char(10), summary = '{' returning id");
  rows('update duels set unshown = 1 returning id');
  const { message: other } = await bob.command('duel', { game: 'bargain' });
  clock.time += 48 * HOUR;

  expect(await shown()).toMatch(/Alice\*\* · This result cannot be read/);
  expect(textOf(discord.message(other.id))).toContain('lapsed');
  expect(takeErrors().map(({ msg }) => msg)).toEqual(["A duel's games could not be compared"]);
});
