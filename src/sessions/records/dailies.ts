import { hash } from 'node:crypto';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { spentDailies } from '../../db/schema/dailies.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { Clock } from '../clock.ts';
import { dayOfSeed } from '../seeds/contest-seeds.ts';
import { findSessions, type Session } from '../session.ts';
import { userError } from '../user-error.ts';
import { isOpenAnywhere } from './days.ts';

export const findDaily = (
  clock: Clock,
  player: string,
  game: string,
  day: string,
): Session | undefined =>
  findSessions(
    clock,
    and(eq(sessions.player, player), eq(sessions.game, game), eq(sessions.day, day)),
  )[0];

const markOf = (player: string, game: string, day: string): string =>
  hash('sha256', `${day} ${game} ${player}`, 'base64url');

/** Whether the player had their try at that daily, and has deleted it since. */
export const isSpent = (db: Database, player: string, game: string, day: string): boolean =>
  db
    .select()
    .from(spentDailies)
    .where(eq(spentDailies.mark, markOf(player, game, day)))
    .get() !== undefined;

/** Before a player's games are deleted: marks each daily of theirs that some zone still deals. */
export function markSpent({ db, now }: Clock, player: string): void {
  const tried = db
    .select({ game: sessions.game, day: sql<string>`day` })
    .from(sessions)
    .where(and(eq(sessions.player, player), isNotNull(sessions.day)))
    .all();
  for (const { game, day } of tried.filter((each) => isOpenAnywhere(each.day, now())))
    db.insert(spentDailies)
      .values({ mark: markOf(player, game, day), day })
      .onConflictDoNothing()
      .run();
}

/** The days whose marks have done their work, now that no zone deals them. */
export const daysOfOldMarks = ({ db, now }: Clock): string[] =>
  db
    .selectDistinct({ day: spentDailies.day })
    .from(spentDailies)
    .all()
    .map(({ day }) => day)
    .filter((day) => !isOpenAnywhere(day, now()));

/** Closes a replay to someone who has that daily under way, or may still play it. */
export function refuseSpoiler(clock: Clock, viewer: string, session: Session): void {
  const day = session.day ?? (session.setup ? dayOfSeed(session.setup.seed) : undefined);
  if (day === undefined || !isOpenAnywhere(day, clock.now())) return;
  const own = findDaily(clock, viewer, session.game, day);
  if (own?.status === 'live') throw userError('spoiler-going');
  if (!own && !isSpent(clock.db, viewer, session.game, day))
    throw userError('spoiler-ahead', { game: session.game });
}
