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

type Row = typeof sessions.$inferSelect;
type Position = [startedAt: number, player: string, id: number];
/** `sessions_by_start` holds them all, so no game's own row is read. Arrays take half the time of objects. */
type Started = [...Position, game: string, Row['day'], Row['duel'], Row['cup'], Row['votesNeeded']];

const sliceAfter = statement((db) =>
  db
    .select({ startedAt, player, id, game, day, duel, cup, votesNeeded })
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
    let after: Position | Started | undefined = [endOfDay(daysAfter(date, -1), zone), '', 0];
    while (after) {
      const [startedAt, player, id] = after;
      const games = sliceAfter(db).values({ guild, startedAt, player, id, end }) as Started[];
      for (const [, starter, , game, day, duel, cup, votesNeeded] of games) {
        players.add(starter);
        count(activity.byGame, game);
        count(activity.byMode, modeOf({ day, duel, cup, votesNeeded }).name);
      }
      after = games[SLICE - 1];
      await yieldToPresses();
    }
    for (const each of players) {
      if (ago >= WEEK && ago < 2 * WEEK) lastWeek.add(each);
      if (ago < WEEK && lastWeek.has(each)) returned.add(each);
    }
    activity.days.push({ day: date, players: players.size });
  }
  return { ...activity, lastWeek: { players: lastWeek.size, returned: returned.size } };
}
