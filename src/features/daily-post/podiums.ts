import { hash } from 'node:crypto';
import { and, asc, desc, eq, gte, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { IS_STANDING, standings, tallies } from '../../db/schema/records.ts';
import { titleOf } from '../../discord/audience.ts';
import type { Audience } from '../../discord/feature.ts';
import { podiumOf, withoutLeavers } from '../../discord/placings.ts';
import { boldText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import type { Field } from '../../engine/screen.ts';
import { lines } from '../../engine/text.ts';
import { daysAfter } from '../../sessions/records/days.ts';
import type { DailyPost } from '../../sessions/records/posts.ts';
import { streakUpTo } from '../../sessions/records/streaks.ts';
import { stillRanked } from '../../sessions/records/tables.ts';
import { gameById } from '../../sessions/seeds/setups.ts';

const STREAKS_NAMED = 3;
const SHORTEST_STREAK = 2;

/** The longest streaks as of a date, among those whom a server ranks on it. */
function streaksOn(
  db: Database,
  game: Game,
  day: string,
  asking: { guild: string; without: string[] },
): { player: string; days: number }[] {
  const theirTally = and(
    eq(tallies.player, standings.player),
    eq(tallies.game, standings.game),
    eq(tallies.bucket, ''),
  );
  return (
    db
      .select({ player: tallies.player, streak: tallies.streak, streakDay: tallies.streakDay })
      .from(standings)
      .innerJoin(tallies, theirTally)
      .where(
        and(
          eq(standings.guild, asking.guild),
          eq(standings.game, game.id),
          eq(standings.period, day),
          IS_STANDING,
          stillRanked(standings, asking),
          gte(tallies.streakDay, day),
        ),
      )
      // Those who have played the next date already are a day ahead.
      .orderBy(desc(sql`streak - (streak_day > ${day})`), asc(tallies.player))
      .limit(STREAKS_NAMED)
      .all()
      .map(({ player, streak, streakDay }) => ({
        player,
        days: streakDay === day ? streak : (streakUpTo(db, player, game.id, day)?.days ?? 0),
      }))
      .filter(({ days }) => days >= SHORTEST_STREAK)
  );
}

async function streaksText(
  audience: Audience,
  guild: string,
  game: Game,
  day: string,
): Promise<string | false> {
  const { services, t } = audience;
  const { ranking, nameOf } = await withoutLeavers(
    audience,
    (without) => streaksOn(services.db, game, day, { guild, without }),
    (streaks) => streaks.map(({ player }) => player),
  );
  const streaks = ranking.map(({ player, days }) =>
    t('post-streak', { name: boldText(nameOf(player)), days }),
  );
  return streaks.length > 0 && t('post-streaks', { streaks: t.allOf(streaks) });
}

export interface Podiums {
  named: Field[];
  nameless: Field[];
  /** Differs when what they say does. */
  hash: string;
}

/** The results of the date before a post's. A game in which nobody earned a medal is left out. */
export async function podiumsOf(audience: Audience, post: DailyPost): Promise<Podiums> {
  const { t } = audience;
  const day = daysAfter(post.day, -1);
  const found = await Promise.all(
    post.games.map(gameById).map(async (game) => {
      const [{ total, text, nameless }, streaks] = await Promise.all([
        podiumOf(audience, game, day),
        streaksText(audience, post.guild, game, day),
      ]);
      if (text === '') return [];
      const name = `${game.emoji} ${t('post-podium', { game: titleOf(audience, game), players: total })}`;
      return [{ name, text: lines(text, streaks), nameless }];
    }),
  );
  const named = found.flat().map(({ name, text }) => ({ name, text }));
  return {
    named,
    nameless: found.flat().map(({ name, nameless }) => ({ name, text: nameless })),
    hash: hash('sha256', JSON.stringify(named), 'base64url'),
  };
}
