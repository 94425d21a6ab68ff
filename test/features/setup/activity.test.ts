import { expect, test, vi } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { activityIn } from '../../../src/features/setup/activity.ts';
import { textOf } from '../../../src/playground/mock-discord/index.ts';
import { ALICE, NOON, OTHER_SERVER, SERVER } from '../../support/bot.ts';
import { managed } from './manager.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];

test("the page counts this server's games by its own days, and names nobody", async () => {
  const { alice, bob, discord, clock, bot, home } = await managed();
  expect(await home({ timezone: 'Seoul' })).toMatchObject({ attachments: [] });
  const play = async (ms, user, ...command) => {
    clock.time = NOON + ms;
    await user.command(...command);
  };
  await play(-30 * DAY, alice, 'bargain');
  await play(-8 * DAY, alice, 'bargain');
  await play(-7 * DAY, bob, 'ishmael');
  // Midnight in Seoul, and the moment before.
  await play(-21 * HOUR - 1, alice, 'ishmael');
  await play(-21 * HOUR, alice, 'daily', { game: 'ishmael' });
  await play(0, alice, 'ishmael');
  await play(0, discord.user(ALICE, { guildId: OTHER_SERVER }), 'bargain');

  const page = await home();
  expect(textOf(page)).toContain(
    [
      'Members started 5 games: 4 of Ishmael and 1 of Bargain.',
      'They were 4 casual games and 1 daily.',
      "Of last week's 2 players, 1 came back in the past 7 days.",
      'Today has had 1 player, and the busiest day had 1.',
    ].join('\n'),
  );
  expect(JSON.stringify(page)).not.toMatch(/Alice|Bob/);
  expect(page.embeds[0].image.url).toBe(page.attachments[0].url);
  const { days } = await activityIn(bot.services, SERVER, 'Asia/Seoul');
  expect(days.filter(({ players }) => players > 0).map(({ day }) => day.slice(5))).toEqual([
    '12-15',
    '12-16',
    '12-22',
    '12-23',
  ]);
});

test('thousands of games of one instant are each counted once, from the index alone', async () => {
  const { alice, bot, rows } = await managed();
  await alice.command('ishmael');
  const sqlite = bot.services.db.$client;
  const columns = Object.keys(rows('select * from sessions')[0]).filter((name) => name !== 'id');
  const double = `insert into sessions (${columns}) select ${columns} from sessions`;
  sqlite.exec(
    range(12)
      .map(() => double)
      .join(';'),
  );

  const prepare = vi.spyOn(sqlite, 'prepare');
  const { byGame } = await activityIn(bot.services, SERVER, 'UTC');
  const [query] = prepare.mock.calls.find(([text]) => text.includes('started_at'));
  prepare.mockRestore();
  expect(sum([...byGame.values()])).toBe(4096);
  const plan = rows(`explain query plan ${query}`, ...query.match(/\?/g).map(() => 1));
  expect(plan.map(({ detail }) => detail)).toEqual([
    expect.stringContaining(
      'COVERING INDEX sessions_by_start (guild=? AND (started_at,player)>(?,?)',
    ),
  ]);
});
