import { expect, test, vi } from 'vitest';
import { ALICE, finish, startTestBot } from '../support/bot.ts';

test('no query of playing, standings, stats or resume reads a whole table', async () => {
  const { alice, discord, bot } = await startTestBot();
  // The jobs scan small tables and partial indexes by design, and no press waits for them.
  await Promise.all(Object.values(bot.jobs).map((job) => job.stop()));
  const sqlite = bot.services.db.$client;
  const prepare = vi.spyOn(sqlite, 'prepare');

  for (const user of [alice, discord.user(ALICE, {})]) {
    const end = await finish(user, (await user.command('daily', { game: 'ishmael' })).message);
    await user.press((await user.press(end, 'Share my result')).message, 'Results');
    await user.command('bargain');
    for (const period of ['today', 'week', 'all']) await user.command('leaderboard', { period });
    for (const command of ['stats', 'resume']) await user.command(command);
    await user.command('coach', { suit: 'red', first: 'S1', second: 'S2', potency: 0, count: 3 });
    await user.press((await user.command('mydata')).message, 'Export');
  }

  const queries = new Set(prepare.mock.calls.map(([query]) => query));
  prepare.mockRestore();
  const steps = [...queries].flatMap((query) =>
    sqlite
      .prepare(`explain query plan ${query}`)
      .all(query.match(/\?/g)?.map(() => 1) ?? [])
      .map(({ detail }) => `${detail} in ${query}`),
  );
  expect(steps.filter((step) => /^SCAN (?!4-ROW VALUES|installation)/.test(step))).toEqual([]);
  // Without the code, that index leads through all that a player has ever played of a game.
  // Asking whether there is any other game stops at the first row.
  expect(
    steps.filter((step) => /by_code \(player=\? AND game=\?\)(?!.*"id" <> )/.test(step)),
  ).toEqual([]);
  for (const index of [
    'sessions_live',
    'sessions_ranked',
    'sessions_daily',
    'standings_in_order',
  ]) {
    expect(steps.join()).toContain(`INDEX ${index}`);
  }
});
