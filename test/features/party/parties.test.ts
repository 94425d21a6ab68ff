import { expect, test } from 'vitest';
import { pressAtRandom } from '../../../bench/support/player.ts';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import {
  ALICE,
  askCode,
  BOB,
  followUpOf,
  labels,
  made,
  SERVER,
  startTestBot,
  deleteData,
  exportOf,
} from '../../support/bot.ts';
import { bar, hideSeeds } from '../../support/moderation.ts';
import { party } from './support.ts';

test('a press is a vote, a second replaces the first, and votes survive a restart', async () => {
  const { alice, bob, board, now, shown, session, restart, member } = await party();
  await alice.press(board, /^First/);
  await alice.press(board, /^Defend/);
  expect(shown()).toContain('“Defend” has 1 of the 2 votes that play it.\n\n');
  expect(shown()).not.toContain('“First');

  await restart();
  await bob.press(now(), 'Vote for “Defend”');
  expect(session().log).toBe('defend\n');

  const late = await member(200).press(board, /^Defend/);
  expect(textOf(await followUpOf(late))).toContain('did not count');
  expect(shown()).toContain('The first with 2 votes is played.');
  expect(session().revision).toBe(1);
});

test('a repeated vote changes nothing, so the earlier move still leads a tie', async () => {
  const { alice, bob, board, now, shown, rows } = await party({ votes: 3 });
  await alice.press(board, /^Defend/);
  await bob.press(board, /^First/);
  const before = [shown(), rows('select * from voters')];
  await alice.press(board, /^Defend/);
  expect([shown(), rows('select * from voters')]).toEqual(before);
  expect(labels(now())).toContain('Vote for “Defend”');
});

test('a withdrawn vote counts for nothing', async () => {
  const { alice, bob, member, now, shown, session, rows } = await party();
  await alice.press(now(), /^Defend/);
  expect((await bob.press(now(), 'Withdraw my vote')).message.content).toContain('no vote');
  await alice.press(now(), 'Withdraw my vote');
  expect(shown()).not.toContain('“Defend”');
  await bob.press(now(), /^Defend/);
  expect(session().log).toBe('');
  await member(200).press(now(), /^Defend/);
  expect(rows('select player from voters where counted > 0 order by 1')).toEqual([
    { player: BOB.id },
    { player: '200' },
  ]);
});

test.each([1, 3])('twenty presses at once make one move with votes:%i', async (votes) => {
  const { board, member, session } = await party({ votes });
  const answers = await Promise.all(range(20).map((i) => member(200 + i).press(board, /^Defend/)));
  expect(answers.map(({ message }) => message.id)).toEqual(Array(20).fill(board.id));
  expect(session().log).toBe('defend\n');
});

test("a party takes a seed or a code, and its game's options", async () => {
  const { alice, board, stored } = await party({ seed: ' Whale ', turns: 3, rules: 'simple' });
  const { setup } = stored(board).session;
  expect(setup).toMatchObject({ seed: 'whale', edition: 1, options: { turns: 3 } });
  const seed = await askCode(alice, board);
  const { message } = await alice.command('party', { game: 'ishmael', seed });
  expect(stored(message).session).toMatchObject({ setup, votesNeeded: 2 });
});

test('the ending credits everyone and the best voter, and no record is touched', async () => {
  const { alice, bob, member, now, shown, session, stored, rows } = await party({
    turns: 4,
    seed: 'whale',
  });
  while (session().status === 'live') {
    const { state, rules, game } = stored(now());
    const cost = (move) => game.extras.costOf(state, move);
    const byCost = rules.moves(state).sort((a, b) => cost(a) - cost(b));
    await made(bob, now(), byCost[0]);
    await made(alice, now(), byCost.at(-1));
    await made(member(300), now(), byCost.at(-1));
  }
  expect(shown()).toMatch(/Played by .*Alice\*\* \(4 votes\), .*Bob.* and .*Member 300.*4 votes/);
  expect(shown()).toContain('**Bob** voted best, losing 0.00 hits a vote');
  for (const table of ['tallies', 'standings', 'player_data'])
    expect(rows(`select * from ${table}`)).toEqual([]);
  expect(textOf((await bob.press(now(), 'Watch the replay')).message)).toContain(
    'Replay of a party',
  );

  const next = stored((await bob.press(now(), 'Start a new party')).message).session;
  expect(next).toMatchObject({ votesNeeded: 2, options: { turns: 4 } });
  expect(next.setup.seed).not.toBe('whale');
});

test('a lone voter is credited, and not called the best', async () => {
  const { alice, board, shown } = await party({ turns: 1, votes: 1 });
  await alice.press(board, /^Defend/);
  expect(shown()).toContain('Played by **Alice**');
  expect(shown()).not.toContain('voted best');
});

test.each(['bargain', 'shikon'])('%s is played to its end by two', async (game) => {
  const { alice, bob, now, shown, session } = await party({ game, seed: 'whale' });
  const rolls = stream('party');
  while (session().status === 'live') {
    await pressAtRandom(alice, now(), rolls);
    if (shown().includes('1 of the 2 votes')) await bob.press(now(), /^Vote for “/);
  }
  expect(shown()).toMatch(/Played by .*Alice/);
});

test('a crowd with long names and many moves fits, and those who left are not credited', async () => {
  const { discord, now, shown, stored, stalled, alice } = await party({
    game: 'shikon',
    votes: 20,
    seed: 'whale',
  });
  const { state, rules } = stored(now());
  const moves = rules.moves(state).slice(0, 14);
  for (const [i, move] of moves.entries()) {
    const who = { id: String(200 + i), name: `${i}`.padStart(32, 'W') };
    await made(discord.user(who, { guildId: SERVER }), now(), move);
  }
  expect(shown()).toContain(`${moves.length - 5} more moves have votes too.`);
  discord.server(SERVER).removeMember('200');
  await stalled(alice, 'Play the leading move');
  await stalled(alice, /^End/, /^Yes/);
  expect(shown()).toContain(`and ${moves.length - 11} more players.`);
  expect(shown()).not.toContain('W0**');
});

test('a barred member starts no party, casts no vote, and loses a vote already cast', async () => {
  const table = await party();
  const { alice, bob, board, session, shown } = table;
  await bob.press(board, /^Defend/);
  bar(table, SERVER, BOB.id);
  for (const answer of [
    await bob.press(board, /^First/),
    await bob.press(board, /^Stalled/),
    await bob.command('party', { game: 'bargain' }),
  ])
    expect(answer.message.content).toContain('barred');
  await alice.press(board, /^Defend/);
  expect(session().log).toBe('');
  expect(shown()).toContain('1 of the 2 votes');
});

test('a server that hides typed seeds sees none in a party', async () => {
  const table = await startTestBot();
  const { alice } = table;
  hideSeeds(table, SERVER);
  const options = { game: 'ishmael', seed: 'rudeword', turns: 1, votes: 1 };
  const { message: board } = await alice.command('party', options);
  const { message: ending } = await alice.press(board, /^Defend/);
  const { message: replay } = await alice.press(ending, 'Watch the replay');
  expect(textOf(ending)).toContain('Code: ');
  expect(JSON.stringify([board, ending, replay])).not.toMatch(/rudeword/i);
});

test("a voter's data is exported and deleted, and the party goes on", async () => {
  const { alice, bob, board, rows, shown } = await party();
  await bob.press(board, /^Defend/);
  expect((await exportOf(bob)).voters).toMatchObject([{ move: 'defend' }]);
  await deleteData(bob);
  expect(rows('select * from voters')).toEqual([]);
  await alice.press(board, /^Defend/);
  expect(shown()).toContain('1 of the 2 votes');
});

test("the channel keeps its party when the starter's data is deleted", async () => {
  const { alice, bob, member, board, now, shown, session, rows, stalled } = await party();
  await bob.press(board, /^Defend/);
  await deleteData(alice);
  expect(JSON.stringify([session(), rows('select * from players')])).not.toMatch(
    new RegExp(`"${ALICE.id}"|Alice`),
  );
  await member(200).press(now(), /^Defend/);
  expect(session().log).toBe('defend\n');
  await stalled(member(300, ['ManageMessages']), /^End/, /^Yes/);
  expect(shown()).toContain('Played by **Bob**');
  expect(textOf((await bob.press(now(), 'Watch the replay')).message)).toContain('step 0 of 1');
});

test('a finished party that only its starter played is deleted with them', async () => {
  const { alice, board, rows } = await party({ turns: 1, votes: 1 });
  await alice.press(board, /^Defend/);
  await deleteData(alice);
  expect([...rows('select * from sessions'), ...rows('select * from players')]).toEqual([]);
});
