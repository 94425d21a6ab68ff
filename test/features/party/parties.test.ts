import { expect, test } from 'vitest';
import { pressAtRandom } from '../../../bench/support/player.ts';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { followUpOf, made, SERVER, startTestBot } from '../../support/bot.ts';

async function party(game, votes) {
  const table = await startTestBot();
  const { message: board } = await table.alice.command('party', { game, votes });
  const member = (id, permissions) =>
    table.discord.user({ id: String(id), name: `Member ${id}`, permissions }, { guildId: SERVER });
  return {
    ...table,
    board,
    member,
    now: () => table.discord.message(board.id),
    session: () => table.rows('select * from sessions')[0],
  };
}

test('a press is a vote, a second replaces the first, and votes survive a restart', async () => {
  const { alice, bob, board, now, session, restart } = await party('ishmael', 2);
  await alice.press(board, /^First/);
  await alice.press(board, /^First/);
  await alice.press(board, /^Defend/);
  expect(textOf(now())).toContain('🗳️ Defend 1/2\n');
  expect(session().log).toBe('');

  await restart();
  await bob.press(now(), '+1');
  expect(session().log).toBe('defend\n');

  const late = await alice.press(board, /^Defend/);
  expect(textOf(await followUpOf(late))).toContain('did not count');
  await bob.press(now(), /^Defend/);
  expect(textOf(now())).toContain('Defend 1/2');
  expect(session().revision).toBe(1);
});

test.each([1, 3])(
  'twenty presses at once make one move with votes:%i, and each is answered',
  async (votes) => {
    const { board, member, session, now } = await party('ishmael', votes);
    const answers = await Promise.all(
      range(20).map((i) => member(200 + i).press(board, /^Defend/)),
    );
    expect(answers.map(({ message }) => message.id)).toEqual(Array(20).fill(board.id));
    expect(session().log).toBe('defend\n');
    expect(textOf(now())).toContain('turn 2 of');
  },
);

test('only the starter or a moderator moves it on or ends it alone', async () => {
  const { alice, bob, board, member, now, session } = await party('ishmael', 3);
  const manage = async (user, label) =>
    (await user.press((await user.press(board, 'Stalled?')).message, label)).message;
  await bob.press(board, /^Second/);
  expect(textOf(await manage(bob, 'Play the leading move'))).toContain('Only the party');
  await manage(alice, 'Play the leading move');
  expect(session().log).toBe('second\n');

  expect(textOf(await manage(bob, 'End the party'))).toContain('End the party 1/3');
  expect(session().status).toBe('live');
  await manage(member(300, ['ManageMessages']), 'End the party');
  expect(session().status).toBe('given-up');
  expect(textOf(now())).toContain('**Bob** ×1');
});

test('even where anyone moves, ending takes two', async () => {
  const { bob, board, member, session } = await party('bargain', 1);
  const end = async (user) =>
    user.press((await user.press(board, 'Stalled?')).message, 'End the party');
  await end(bob);
  await end(bob);
  expect(session().status).toBe('live');
  await end(member(300));
  expect(session().status).toBe('given-up');
});

test('the ending credits everyone and the best voter, and no record is touched', async () => {
  const { alice, bob, member, now, session, stored, rows, board } = await party('ishmael', 2);
  while (session().status === 'live') {
    const { state, rules } = stored(now());
    const byCost = rules
      .moves(state)
      .sort((a, b) => ishmael.extras.costOf(state, a) - ishmael.extras.costOf(state, b));
    const vote = (user, move) => made(user, now(), move);
    await vote(bob, byCost[0]);
    await vote(alice, byCost.at(-1));
    await vote(member(300), byCost.at(-1));
  }
  expect(textOf(now())).toMatch(/Played by\n.*Alice.* ×12 · .*Bob.* ×12 · .*Member 300.* ×12/);
  expect(textOf(now())).toContain('Best by the coach\n**Bob**: 0.00 hits lost a vote');
  expect(now().embeds[0].description).not.toMatch(/Turn \d+: /);
  expect(JSON.stringify(now().components)).toMatch(/Turn \d+: .* cost/);
  expect([
    ...rows('select * from tallies'),
    ...rows('select * from standings'),
    ...rows('select * from notebooks'),
  ]).toEqual([]);
  expect(session().first_attempt).toBe(0);
  expect(textOf((await bob.press(now(), 'Replay')).message)).toContain('move 0 of 12');
  expect((await bob.press(now(), 'New party')).message.id).not.toBe(board.id);
});

test.each(['bargain', 'shikon'])('%s is played to its end by two who take turns', async (game) => {
  const { alice, bob, now, session } = await party(game, 1);
  const rolls = stream('party');
  for (let turn = 0; session().status === 'live'; turn++)
    await pressAtRandom(turn % 3 ? alice : bob, now(), rolls);
  expect(textOf(now())).toMatch(/Played by\n.*Alice/);
});

test('a voter’s data is exported and deleted, and the party goes on', async () => {
  const { alice, bob, board, rows } = await party('ishmael', 2);
  await bob.press(board, /^Defend/);
  const { message: offer } = await bob.command('mydata');
  expect(
    JSON.parse((await bob.press(offer, 'Export')).message.attachments[0].text).voters,
  ).toMatchObject([{ move: 'defend' }]);
  await bob.press((await bob.press(offer, 'Delete…')).message, 'Yes, delete everything');
  expect(rows('select * from voters')).toEqual([]);
  expect(textOf((await alice.press(board, /^Defend/)).message)).toContain('Defend 1/2');
});
