import { setImmediate as yieldToPresses } from 'node:timers/promises';
import { and, eq, sql } from 'drizzle-orm';
import { statement } from '../../db/database.ts';
import { sessions } from '../../db/schema/sessions.ts';
import { range } from '../../engine/lists.ts';
import type { Clock } from '../../sessions/clock.ts';
import { modeOf, type ModeName } from '../../sessions/modes.ts';
import { dayOf, daysAfter, endOfDay } from '../../sessions/records/days.ts';

export const DAYS = 30;
const WEEK = 7;
/** Games read at a time. Presses are answered between one slice and the next. */
const SLICE = 2000;

/** Counts of the games started in a server. It names nobody. */
export interface Activity {
  /** Up to today, in the server's zone. */
  days: { day: string; players: number }[];
  byGame: Map<string, number>;
  byMode: Map<ModeName, number>;
  /** Those who played 7 to 13 days ago, and how many of them have played since. */
  lastWeek: { players: number; returned: number };
}

const { id, guild, startedAt, player, game, day, duel, cup, votesNeeded } = sessions;

/** `sessions_by_start` holds them all, so no game's own row is read. */
const COLUMNS = { id, startedAt, player, game, day, duel, cup, votesNeeded };

const sliceAfter = statement((db) =>
  db
    .select(COLUMNS)
    .from(sessions)
    .where(
      and(
        eq(guild, sql.placeholder('guild')),
        sql`(${startedAt}, ${player}, ${id}) > (${sql.placeholder('startedAt')}, ${sql.placeholder('player')}, ${sql.placeholder('id')})`,
        sql`${startedAt} < ${sql.placeholder('end')}`,
      ),
    )
    .orderBy(startedAt, player, id)
    .limit(SLICE)
    .prepare(),
);

type Started = Pick<typeof sessions.$inferSelect, keyof typeof COLUMNS>;

function count<K>(counts: Map<K, number>, key: K): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export async function activityIn(
  { db, now }: Clock,
  guild: string,
  zone: string,
): Promise<Activity> {
  const today = dayOf(now(), zone);
  const activity: Omit<Activity, 'lastWeek'> = { days: [], byGame: new Map(), byMode: new Map() };
  const [lastWeek, returned] = [new Set<string>(), new Set<string>()];
  for (const ago of range(DAYS).reverse()) {
    const date = daysAfter(today, -ago);
    const end = endOfDay(date, zone);
    const players = new Set<string>();
    let after: Pick<Started, 'startedAt' | 'player' | 'id'> | undefined = {
      startedAt: endOfDay(daysAfter(date, -1), zone),
      player: '',
      id: 0,
    };
    while (after) {
      const games: Started[] = sliceAfter(db).all({ ...after, guild, end });
      for (const started of games) {
        players.add(started.player);
        count(activity.byGame, started.game);
        count(activity.byMode, modeOf(started).name);
        if (ago >= WEEK && ago < 2 * WEEK) lastWeek.add(started.player);
        if (ago < WEEK && lastWeek.has(started.player)) returned.add(started.player);
      }
      after = games[SLICE - 1];
      await yieldToPresses();
    }
    activity.days.push({ day: date, players: players.size });
  }
  return { ...activity, lastWeek: { players: lastWeek.size, returned: returned.size } };
}
