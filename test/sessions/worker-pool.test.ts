import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { shikon } from '../../src/games/shikon/index.ts';
import { isPrivate, textOf } from '../../src/playground/mock-discord/index.ts';
import { OPENINGS_KEPT } from '../../src/sessions/workers/openings.ts';
import { MAX_JOBS, MAX_JOBS_EACH } from '../../src/sessions/workers/worker-pool.ts';
import { giveUp, SERVER, startTestBot } from '../support/bot.ts';

const [DEFER, DEFER_UPDATE] = [5, 6];

/** A table whose worker is running, and whose jobs `hold` keeps back until it is released. */
async function busyTable() {
  const table = await startTestBot({ deferAfterMs: 1200 });
  const { message: lesson } = await table.alice.command('shikon', { lesson: 1 });
  const { pool } = table.bot.services.workers.lanes.search;
  const run = pool.run.bind(pool);
  const jobs = vi.spyOn(pool, 'run');
  function hold(outcome = run) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    jobs.mockImplementation((...job) => released.then(() => outcome(...job)));
    return release;
  }
  const afterCalls = (count) => {
    const target = table.discord.calls + count;
    return vi.waitUntil(() => table.discord.calls >= target, 30_000);
  };
  return { ...table, lesson, pool, jobs, hold, afterCalls };
}

test('slow work is deferred, and other presses are answered meanwhile', async () => {
  const { alice, bob, lesson, hold, afterCalls } = await busyTable();
  const release = hold();
  const deferred = afterCalls(4);
  const slow = [alice.command('shikon', { difficulty: 'easy' }), alice.press(lesson, 'Hint')];
  await bob.press((await bob.command('ishmael')).message, /^First/);
  await deferred;
  release();
  const [board, hint] = await Promise.all(slow);
  expect([board.type, isPrivate(board.message), textOf(board.message)]).toEqual([
    DEFER,
    false,
    expect.stringContaining('0 moves made'),
  ]);
  expect([hint.type, isPrivate(hint.message)]).toEqual([DEFER_UPDATE, false]);
});

test('a failure after a deferral is still told privately, and leaves the board', async () => {
  const { alice, bot, discord, hold, afterCalls, takeErrors } = await busyTable();
  const newcomer = discord.user({ id: '7', name: 'Pip' }, { guildId: SERVER });
  const { message: board } = await newcomer.command('shikon', { difficulty: 'easy' });
  bot.services.db.$client.exec('delete from openings');
  const release = hold(() => Promise.reject(new Error('Broken')));
  const deferred = afterCalls(2);
  const slow = [alice.command('shikon'), newcomer.press(board, /lesson 1/)];
  await deferred;
  release();
  const answers = await Promise.all(slow);
  expect(answers.map(({ type }) => type)).toEqual([DEFER, DEFER_UPDATE]);
  for (const { followUps } of answers) {
    await vi.waitUntil(() => followUps.length > 0, 30_000);
    expect([isPrivate(followUps[0]), followUps[0].content]).toEqual([
      true,
      expect.stringMatching(/went wrong/),
    ]);
  }
  expect(discord.message(board.id).embeds).toEqual(board.embeds);
  expect(takeErrors()).toHaveLength(2);
});

test('a full queue gets a polite refusal', async () => {
  const { discord, jobs, hold } = await busyTable();
  const crowd = range(MAX_JOBS).map((i) => discord.user({ id: `${200 + i}`, name: 'Crew' }, {}));
  const boards = await Promise.all(crowd.map((user) => user.command('shikon', { lesson: 1 })));
  const release = hold();
  const waiting = crowd.map((user, i) => user.press(boards[i].message, 'Hint'));
  await vi.waitUntil(() => jobs.mock.calls.length === MAX_JOBS, 30_000);
  const { message } = await discord.user({ id: '7', name: 'Pip' }, {}).command('shikon');
  expect([isPrivate(message), message.content]).toEqual([
    true,
    expect.stringMatching(/Sorry.*Try again/),
  ]);
  release();
  for (const hint of await Promise.all(waiting)) expect(hint.message.embeds).toHaveLength(1);
});

test('one player cannot fill the queue, and may ask again once answered', async () => {
  const { alice, bob, lesson, jobs, hold } = await busyTable();
  const boards = await Promise.all(
    range(MAX_JOBS_EACH).map(() => alice.command('shikon', { lesson: 1 })),
  );
  const release = hold();
  const waiting = boards.map(({ message }) => alice.press(message, 'Hint'));
  await vi.waitUntil(() => jobs.mock.calls.length === MAX_JOBS_EACH, 30_000);
  const { message } = await alice.press(lesson, 'Hint');
  expect([isPrivate(message), message.content]).toEqual([
    true,
    expect.stringMatching(/your earlier requests/),
  ]);
  const friend = bob.command('shikon', { difficulty: 'easy' });
  await vi.waitUntil(() => jobs.mock.calls.length > MAX_JOBS_EACH, 30_000);
  release();
  await Promise.all(waiting);
  expect(textOf((await friend).message)).toContain('0 moves made');
  expect((await alice.press(lesson, 'Hint')).message.embeds).toHaveLength(1);
});

test('a board is made once, for friends who ask together or after a restart', async () => {
  const { alice, bob, jobs, restart, current } = await busyTable();
  const ask = (user) => user.command('shikon', { seed: 'whale', difficulty: 'easy' });
  await Promise.all([ask(alice), ask(bob)]);
  expect(jobs).toHaveBeenCalledTimes(1);
  await restart();
  await ask(bob);
  expect(current().services.workers.lanes.search.pool).toBeUndefined();
});

test('a crashed worker costs its own job only', async () => {
  const { alice, bob, pool, jobs, takeErrors } = await busyTable();
  jobs.mockRestore();
  const run = pool.run.bind(pool);
  vi.spyOn(pool, 'run').mockImplementationOnce((...job) => {
    // Stopped before it can hear of the job that the pool hands it.
    for (const thread of pool.threads) void thread.terminate();
    return run(...job);
  });
  const ask = (user) => user.command('shikon', { seed: 'whale', difficulty: 'easy' });
  const failed = await ask(alice);
  expect(failed.message.content).toMatch(/nothing was changed/);
  expect(takeErrors()).toMatchObject([
    { err: { message: expect.stringMatching(/worker exited/) } },
  ]);
  expect(textOf((await ask(bob)).message)).toContain('0 moves made');
});

test('a replay and the daily do not wait behind searches', async () => {
  const { alice, bob, lesson, jobs, hold } = await busyTable();
  const over = await giveUp(bob, (await bob.command('bargain')).message);
  const release = hold();
  const waiting = alice.press(lesson, 'Hint');
  await vi.waitUntil(() => jobs.mock.calls.length === 1, 30_000);

  expect(textOf((await bob.press(over, 'Watch the replay')).message)).toContain('step 0 of 0');
  expect(textOf((await bob.command('daily', { game: 'shikon' })).message)).toContain(
    '0 moves made',
  );
  release();
  await waiting;
});

test('when the bot stops, those whose jobs are queued are told', async () => {
  const { discord, jobs, restart } = await busyTable();
  const asking = range(12).map((i) =>
    discord.user({ id: `${200 + i}`, name: 'Crew' }, {}).command('shikon', { difficulty: 'hard' }),
  );
  await vi.waitUntil(() => jobs.mock.calls.length === 12, 30_000);
  await restart();
  const answers = (await Promise.all(asking)).map(({ message }) => textOf(message));
  expect(answers.filter((text) => !/moves made|restarting/.test(text))).toEqual([]);
  expect(answers.at(-1)).toMatch(/restarting/);
});

test('only the latest openings are kept, and another format does not read them', async () => {
  const { alice, bot, rows, jobs } = await busyTable();
  bot.services.db.$client.exec(
    `insert into openings (rowid, key, state) values (${OPENINGS_KEPT}, 'filler', '{}')`,
  );
  await alice.command('shikon', { lesson: 2 });
  expect(rows('select rowid from openings order by 1')).toEqual([
    { rowid: OPENINGS_KEPT },
    { rowid: OPENINGS_KEPT + 1 },
  ]);

  shikon.saves.format++;
  onTestFinished(() => void shikon.saves.format--);
  await alice.command('shikon', { lesson: 2 });
  expect(jobs).toHaveBeenCalledTimes(2);
});
