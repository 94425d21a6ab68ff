import { expect, test, vi } from 'vitest';
import { dailies } from '../../../src/db/schema/dailies.ts';
import { onBoard } from '../../../src/discord/board/actions.ts';
import { makeCustomId } from '../../../src/discord/custom-id.ts';
import { range } from '../../../src/engine/lists.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import {
  ALICE,
  BOB,
  finish,
  giveUp,
  labels,
  OTHER_SERVER,
  SERVER,
  startTestBot,
} from '../../support/bot.ts';
import { daily, HOUR, playDaily } from '../daily-post/support.ts';

const MIDNIGHT = Date.parse('2026-12-24');

const ask = async (user, command, options) =>
  textOf((await user.command(command, options)).message);
const ranks = (user, period) => ask(user, 'leaderboard', { game: 'ishmael', period });

test.each(GAMES)('$id: the daily is private, the same for all, and has no help', async ({ id }) => {
  const { alice, discord, stored } = await startTestBot();
  const mine = await daily(alice, id);
  const theirs = await daily(discord.user(BOB, {}), id);
  expect(isPrivate(mine)).toBe(true);
  expect(stored(theirs).state).toEqual(stored(mine).state);
  expect(labels(mine).join()).not.toMatch(/Hint|lesson|level/);

  const { message } = await alice.pressId(
    mine,
    makeCustomId(onBoard(stored(mine).session, 'hint'), 0),
  );
  expect(message.content).toMatch(/without hints/);
});

test('a made-up undo does not get past a first-edition daily', async () => {
  const { alice, stored, bot } = await startTestBot();
  const setup = GAMES.at(-1).editions[0].daily('daily 2026 12 23', 2);
  bot.services.db.insert(dailies).values({ game: 'shikon', day: '2026-12-23', setup }).run();
  let message = await daily(alice, 'shikon');
  const play = async (move) => {
    const id = makeCustomId(onBoard(stored(message).session, 'move', move), 0);
    ({ message } = await alice.pressId(message, id));
  };
  const { rules, state } = stored(message);
  await play(rules.moves(state)[0]);
  await play('undo');
  expect(textOf(message)).toMatch(/without hints, tutor or undo/);
  expect(stored(message).session.revision).toBe(1);
});

test("without a zone the day is UTC's, whatever the host's time zone", async () => {
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  const { alice, clock, stored } = await startTestBot();
  clock.time = Date.parse('2026-12-23T23:59:59Z');
  expect(stored(await daily(alice)).session).toMatchObject({
    day: '2026-12-23',
    options: { ego: 2 },
  });
  vi.unstubAllEnvs();
});

test('there is one attempt: asking again, giving up or changing server earns no other', async () => {
  const { alice, discord, stored, rows } = await startTestBot();
  const [first] = await Promise.all([daily(alice), daily(alice)]);
  await alice.press(first, /^Defend/);
  const elsewhere = discord.user(ALICE, { guildId: OTHER_SERVER });
  const resumed = await daily(elsewhere);
  expect(stored(resumed).session.revision).toBe(1);
  expect(
    await ask(alice, 'coach', { suit: 'red', first: 'S1', second: 'S1', potency: 0, count: 3 }),
  ).toMatch(/closed/);

  await giveUp(elsewhere, resumed);
  expect(textOf(await daily(alice))).toMatch(/given up/);
  expect(rows('select id from sessions')).toHaveLength(1);
  expect(await ranks(alice, 'today')).toMatch(/Alice.*Gave up/);
  expect(await ranks(elsewhere, 'today')).toMatch(/Nobody has played/);
});

test('a run that crosses midnight keeps its day', async () => {
  const { alice, bob, clock, stored } = await startTestBot();
  const board = await daily(alice);
  clock.time = MIDNIGHT + 59 * 60_000;
  expect(isPrivate((await alice.command('resume')).message)).toBe(true);
  await finish(alice, board, /^Defend/);

  expect(await ranks(bob, 'today')).not.toContain('Alice');
  for (const period of ['yesterday', 'week', 'month'])
    expect(await ranks(bob, period)).toContain('Alice');
  expect(stored(await daily(alice)).session.day).toBe('2026-12-24');
});

test("a daily's code opens once its date is over in every zone", async () => {
  const { alice, bob, clock, stored } = await startTestBot();
  const board = await daily(alice);
  const { code } = stored(board).session.setup;
  clock.time = MIDNIGHT + 13 * HOUR;
  expect(await ask(bob, 'play', { code })).toMatch(/over in every time zone/);
  clock.time++;
  expect(stored((await bob.command('play', { code })).message).state).toEqual(stored(board).state);
});

test("today's and future dailies are no ordinary seeds or codes", async () => {
  const { alice, bob, stored, rows } = await startTestBot();
  const board = await daily(alice);
  for (const [command, options] of [
    ['play', { code: stored(board).session.setup.code }],
    ['ishmael', { seed: `"${stored(board).session.setup.seed.toUpperCase()}"`, turns: 20 }],
    ['bargain', { seed: 'daily 2027 01 01' }],
  ]) {
    expect(await ask(bob, command, options)).toMatch(/opens for practice once that date is over/);
  }
  expect(rows('select id from sessions')).toHaveLength(1);
});

test("a daily's card starts one's own attempt, and its replay waits for that to end", async () => {
  const { alice, bob, stored } = await startTestBot();
  const { message: card } = await alice.press(await playDaily(alice), 'Share my result');
  const replay = async () => textOf((await bob.press(card, 'Watch the replay')).message);
  expect(await replay()).toMatch(/No spoilers/);

  const { message: board } = await bob.press(card, 'Play this daily');
  expect([isPrivate(board), stored(board).session.day]).toEqual([true, '2026-12-23']);
  expect(await replay()).toMatch(/No spoilers/);

  await finish(bob, board, /^First/);
  expect(await replay()).toMatch(/Replay of Alice/);
});

test('the leaderboard has ties, pages and the asker, and only this server', async () => {
  const { alice, bob, discord, stored } = await startTestBot();
  expect(await ask(alice, 'leaderboard')).toMatch(/Nobody has played.*\/daily/);
  const crowd = range(11).map((i) =>
    discord.user({ id: `2${i}`, name: `Tied${i}` }, { guildId: SERVER }),
  );
  const [tied] = await Promise.all(crowd.map((user) => playDaily(user, /^Defend/)));
  await giveUp(alice, await daily(alice));
  const first = await playDaily(bob, /^First/);
  await playDaily(discord.user({ id: '104', name: 'Dave' }, { guildId: OTHER_SERVER }));

  const [bobCost, tiedCost] = [first, tied].map((end) => stored(end).session.result.rank);
  const { message } = await alice.command('leaderboard', { game: 'ishmael' });
  const { message: next } = await alice.press(message, 'Next');
  const { message: last } = await alice.press(next, 'Next');
  expect(textOf(message)).toMatch(/\n🏳️ \*\*Alice\*\* \(you\)/);
  expect(textOf(message)).toContain('13 players · page 1 of 3');
  const pages = [message, next, last].map(textOf).join('\n');
  expect(pages.match(bobCost < tiedCost ? /🥈 \*\*Tied/gu : /🥇 \*\*Tied/gu)).toHaveLength(11);
  expect(pages).toContain(bobCost < tiedCost ? '🥇 **Bob' : '`#12` **Bob');
  expect(pages).not.toContain('Dave');

  const { message: copy } = await bob.press(last, 'Previous');
  expect(isPrivate(copy)).toBe(true);
  expect(copy.embeds[0].footer.text).toContain('Asked for by Bob');

  const alone = await ranks(discord.user(ALICE, {}), 'all');
  expect(alone).toMatch(/23 December 2026.*Gave up/);
  expect(alone).not.toMatch(/Bob|Tied/);
});

test('a week starts on Monday, and all time adds every daily up', async () => {
  const { alice, clock, stored } = await startTestBot();
  const points = [];
  for (const day of ['2026-12-26', '2026-12-27', '2026-12-28']) {
    clock.time = Date.parse(day);
    const { rules, state } = stored(await playDaily(alice));
    points.push(rules.result(state).points);
  }
  expect(await ranks(alice, 'week')).toMatch(new RegExp(` ${points[2]} points? from 1 daily`));
  expect(await ranks(alice, 'all')).toContain(
    ` ${points[0] + points[1] + points[2]} points from 3 dailies`,
  );
});

test('past the grace a daily is finished for fun', async () => {
  const { alice, bob, clock, rows } = await startTestBot();
  const board = await daily(alice);
  clock.time = MIDNIGHT + 61 * 60_000;
  expect(textOf((await alice.command('resume')).message)).toContain('counts for no streak');

  const { message: card } = await alice.press(
    await finish(alice, board, /^Defend/),
    'Share my result',
  );

  expect(textOf((await bob.press(card, 'Results')).message)).toMatch(
    /finished after its day[^]*Nobody is ranked/,
  );
  expect(rows('select * from standings')).toEqual([]);
  expect(rows('select max(streak) as days from tallies')).toEqual([{ days: 0 }]);
});
