import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Result } from '../../core/rules.ts';
import type { Session } from '../playing/session.ts';
import { statement, type Database } from '../storage/database.ts';
import { sessions, tallies } from '../storage/schema.ts';
import { daysAfter, runLength } from './days.ts';

type Tally = typeof tallies.$inferSelect;

export interface Stats extends Pick<Tally, 'games' | 'wins' | 'bests' | 'longestStreak'> {
  streak: number;
  /** The points of the latest games, oldest first. */
  form: number[];
}

const FORM_GAMES = 20;

const { placeholder } = sql;
const player = placeholder('player');
const game = placeholder('game');

const selectTally = statement((db) =>
  db
    .select()
    .from(tallies)
    .where(and(eq(tallies.player, player), eq(tallies.game, game)))
    .prepare(),
);

const readTally = (db: Database, player: string, game: string): Tally =>
  selectTally(db).get({ player, game }) ?? {
    player,
    game,
    games: 0,
    wins: 0,
    bests: [],
    form: [],
    streak: 0,
    streakDay: null,
    longestStreak: 0,
  };

const upsertTally = statement((db) =>
  db
    .insert(tallies)
    .values({
      player,
      game,
      games: placeholder('games'),
      wins: placeholder('wins'),
      bests: placeholder('bests'),
      form: placeholder('form'),
      streak: placeholder('streak'),
      streakDay: placeholder('streakDay'),
      longestStreak: placeholder('longestStreak'),
    })
    .onConflictDoUpdate({
      target: [tallies.player, tallies.game],
      set: {
        games: sql`excluded.games`,
        wins: sql`excluded.wins`,
        bests: sql`excluded.bests`,
        form: sql`excluded.form`,
        streak: sql`excluded.streak`,
        streakDay: sql`excluded.streak_day`,
        longestStreak: sql`excluded.longest_streak`,
      },
    })
    .prepare(),
);

const finishedDays = statement((db) =>
  db
    .select({ day: sql<string>`day` })
    .from(sessions)
    .where(
      and(
        eq(sessions.player, player),
        eq(sessions.game, game),
        isNotNull(sessions.day),
        eq(sessions.status, 'ended'),
      ),
    )
    .orderBy(desc(sessions.day))
    .prepare(),
);

/** Swaps what a game counted for before with what it counts for now: undo can reopen a game. */
export function tally(
  db: Database,
  session: Session,
  before: Result | undefined,
  after: Result | undefined,
): void {
  const row = readTally(db, session.player, session.game);
  row.games += Number(after !== undefined) - Number(before !== undefined);
  row.wins += Number(after?.won ?? false) - Number(before?.won ?? false);
  for (const best of session.assisted ? [] : (after?.bests ?? [])) {
    const held = row.bests.find(({ name }) => name === best.name);
    if (!held) row.bests.push(best);
    else if (best.value > held.value) Object.assign(held, best);
  }
  row.form = row.form.filter(([id]) => id !== session.id);
  if (after && session.status === 'ended')
    row.form = [...row.form.slice(1 - FORM_GAMES), [session.id, after.points]];
  if (session.day !== null && session.status === 'ended') {
    // Counted afresh, because yesterday's run may end after today's.
    const days = finishedDays(db)
      .all(row)
      .map(({ day }) => day);
    row.streak = runLength(days);
    row.streakDay = days[0] ?? null;
    row.longestStreak = Math.max(row.longestStreak, row.streak);
  }
  upsertTally(db).run(row);
}

export function statsOf(db: Database, player: string, game: string, today: string): Stats {
  const row = readTally(db, player, game);
  // A streak lives until a whole day has passed without a daily.
  const alive = row.streakDay !== null && row.streakDay >= daysAfter(today, -1);
  return { ...row, streak: alive ? row.streak : 0, form: row.form.map(([, points]) => points) };
}
