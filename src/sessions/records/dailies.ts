import { createHmac, hash } from 'node:crypto';
import { and, eq, lt } from 'drizzle-orm';
import { newestRules, type Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { findDaily, type Session } from '../session.ts';
import { userError } from '../user-error.ts';
import type { Database } from '../../db/database.ts';
import { dailies, spentDailies } from '../../db/schema.ts';
import { dayOf, weekdayOf } from './days.ts';

export const pinnedDaily = (db: Database, game: Game, day: string): Setup | undefined =>
  db
    .select()
    .from(dailies)
    .where(and(eq(dailies.game, game.id), eq(dailies.day, day)))
    .get()?.setup;

/** With a secret, the seed has a key that nobody can work out beforehand. */
export function seedOfDay(day: string, secret: string | undefined): string {
  const seed = `daily ${day.replaceAll('-', ' ')}`;
  return secret === undefined
    ? seed
    : `${seed} key ${createHmac('sha256', secret).update(day).digest('hex').slice(0, 12)}`;
}

/** The day's game. The first to ask fixes it, in the newest edition. */
export function pinDaily(db: Database, game: Game, day: string, secret?: string): Setup {
  const pinned = pinnedDaily(db, game, day);
  if (pinned) return pinned;
  const setup = newestRules(game).daily(seedOfDay(day, secret), weekdayOf(day));
  db.insert(dailies).values({ game: game.id, day, setup }).run();
  return setup;
}

/** Undefined for an ordinary seed, which one with no such date is. */
export function dayOfSeed(seed: string): string | undefined {
  const day = /^daily (\d{4} \d\d \d\d)( key [0-9a-f]{12})?( try \d+)?$/
    .exec(seed)?.[1]
    ?.replaceAll(' ', '-');
  const time = Date.parse(day ?? '');
  return !Number.isNaN(time) && dayOf(time) === day ? day : undefined;
}

/** Whatever its options: the same seed has the same luck. */
export function refuseDailySeed(
  db: Database,
  player: string,
  game: Game,
  seed: string,
  today: string,
): void {
  const day = dayOfSeed(seed);
  if (day === undefined) return;
  if (day >= today) throw userError('daily-seed', { day, game: game.id });
  if (hasDailyGoing(db, player, game, day)) throw userError('daily-going');
}

/** Closes a replay to someone who has that daily ahead of them or under way. */
export function refuseSpoiler(db: Database, viewer: string, session: Session, today: string): void {
  const day = dayOfSeed(session.seed);
  if (day === undefined) return;
  const own = findDaily(db, viewer, session.game, day);
  if (own?.status === 'live') throw userError('spoiler-going');
  if (!own && day >= today && !isSpent(db, viewer, session.game, day))
    throw userError('spoiler-ahead', { game: session.game });
}

const markOf = (player: string, game: string, day: string): string =>
  hash('sha256', `${day} ${game} ${player}`, 'base64url');

export const isSpent = (db: Database, player: string, game: string, day: string): boolean =>
  db
    .select()
    .from(spentDailies)
    .where(eq(spentDailies.mark, markOf(player, game, day)))
    .get() !== undefined;

/** Before a player's games are deleted. */
export function markSpent(db: Database, player: string, today: string): void {
  for (const { id } of GAMES) {
    if (!findDaily(db, player, id, today)) continue;
    db.insert(spentDailies)
      .values({ mark: markOf(player, id, today), day: today })
      .run();
  }
}

export function dropOldMarks(db: Database, today: string): void {
  db.delete(spentDailies).where(lt(spentDailies.day, today)).run();
}

export const hasDailyGoing = (db: Database, player: string, game: Game, day: string): boolean =>
  findDaily(db, player, game.id, day)?.status === 'live';
