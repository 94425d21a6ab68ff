import { hash } from 'node:crypto';
import { eq, lt } from 'drizzle-orm';
import type { Game } from '../../core/game.ts';
import type { Setup } from '../../core/rules.ts';
import { GAMES } from '../../games/registry.ts';
import { findDaily, type Session } from '../playing/session.ts';
import { Refusal } from '../refusal.ts';
import { setUp } from '../seeds/setups.ts';
import type { Database } from '../storage/database.ts';
import { spentDailies } from '../storage/schema.ts';

export const dailySetup = (game: Game, day: string): Setup =>
  setUp(game, `daily ${day.replaceAll('-', ' ')}`, game.dailyOptions);

const dayOfSeed = (seed: string): string | undefined =>
  /^daily (\d{4} \d\d \d\d)$/.exec(seed)?.[1]?.replaceAll(' ', '-');

/** Whatever its options: the same seed deals the same luck. */
export function refuseDailySeed(
  db: Database,
  player: string,
  game: Game,
  seed: string,
  today: string,
): void {
  const day = dayOfSeed(seed);
  if (day === undefined) return;
  if (day >= today) {
    throw new Refusal(
      `That seed is the daily for ${day}, and opens for practice once that day is over (UTC). ` +
        `\`/daily game:${game.id}\` plays today's.`,
    );
  }
  if (hasDailyGoing(db, player, game, day)) {
    throw new Refusal('You are still playing that daily. `/resume` brings it back.');
  }
}

/** Closes a replay to someone who has that daily ahead of them or under way. */
export function refuseSpoiler(db: Database, viewer: string, session: Session, today: string): void {
  const day = dayOfSeed(session.seed);
  if (day === undefined) return;
  const own = findDaily(db, viewer, session.game, day);
  const ahead = !own && day >= today && !isSpent(db, viewer, session.game, day);
  if (ahead || own?.status === 'live') {
    throw new Refusal(
      'No spoilers: this replay opens once your own attempt at that daily has ended. ' +
        (ahead ? `\`/daily game:${session.game}\` starts it.` : '`/resume` brings it back.'),
    );
  }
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
