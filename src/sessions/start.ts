import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { installation } from '../db/schema/installation.ts';
import { sessions } from '../db/schema/sessions.ts';
import type { Clock } from './clock.ts';
import { isSealedSeed, type ModeColumns } from './modes.ts';
import { hasHadAssistance, noteAssistance } from './records/assistance.ts';
import { readPlayerData, rememberPlayer, writePlayerData, type Player } from './records/players.ts';
import { makeCode, type Coded } from './seeds/codes.ts';
import { dayOfSeed } from './seeds/contest-seeds.ts';
import { bucketOf, gameById, rulesFor } from './seeds/setups.ts';
import { STARTS_A_MINUTE, type Services } from './services.ts';
import { getSession, type Session } from './session.ts';
import { userError } from './user-error.ts';

/** The columns that put a game in its mode. A casual game has none. */
export type Entry = Partial<ModeColumns & Pick<Session, 'dueAt' | 'round'>>;

export interface Start extends Coded {
  player: Player;
  guild: string | null;
  private: boolean;
  /** The board that this one takes the place of. */
  replaces?: Session;
  /** The player picked its options, which did not come with a code. */
  chosen?: boolean;
  entry?: Entry;
}

/** Comes before any work on a start, even reading its seed. */
export function allowStart({ starts, now }: Services, player: Player): void {
  const wait = starts.take(player.id, now());
  if (wait > 0)
    throw userError('starts-limit', { most: STARTS_A_MINUTE, seconds: Math.ceil(wait / 1000) });
}

/** A contest's seed is closed to every other game, which could fetch its hints. */
export function refuseSealedSeed(clock: Clock, { game, setup }: Coded): void {
  if (!isSealedSeed(clock, setup.seed)) return;
  const day = dayOfSeed(setup.seed);
  throw day === undefined
    ? userError('sealed-seed')
    : userError('daily-seed', { day, game: game.id });
}

/** An untouched board, or an unfinished level, is worth nothing to its player once it is replaced. */
function dropReplaced(db: Database, { id, ...replaced }: Session): void {
  const isLevel = bucketOf(gameById(replaced.game), replaced) === null;
  const worthless = isLevel ? isNull(sessions.endedAt) : eq(sessions.revision, 0);
  db.delete(sessions)
    .where(and(eq(sessions.id, id), worthless))
    .run();
}

/** For a game on a seed that is no secret. `draw` runs in the transaction, so one that cannot be drawn is not stored. */
export async function startGame<T>(
  services: Services,
  start: Start,
  draw: (session: Session) => T,
): Promise<T> {
  const { db } = services;
  const { game, setup, player } = start;
  refuseSealedSeed(services, start);
  const state = await services.openings.of({ player: player.id, lane: 'search' }, game, setup);
  return services.writer.write(() => {
    if (start.replaces) dropReplaced(db, start.replaces);
    const session = insertGame(services, start, state);
    const hooks = game.extras.playerData;
    if (start.chosen && hooks?.noteStarted)
      writePlayerData(
        db,
        player.id,
        game,
        hooks.noteStarted(readPlayerData(db, player.id, game), setup),
      );
    return draw(session);
  });
}

/** Never used twice. It follows the clock, so that a button that outlives a restore names no other game. */
const nextId = ({ db, now }: Clock): number =>
  db
    .update(installation)
    .set({ lastSession: sql`max(last_session + 1, ${Math.floor(now()) * 1000})` })
    .returning({ id: installation.lastSession })
    .get().id;

/** Inside a transaction. `state` is from `services.openings`. */
export function insertGame(clock: Clock, start: Start, state: unknown): Session {
  const { db, now } = clock;
  const { game, setup, player, guild } = start;
  const id = nextId(clock);
  const rules = rulesFor(game, setup);
  // A level is learnt by trying again, so only help on the attempt itself counts.
  const helped = bucketOf(game, setup) !== null && hasHadAssistance(db, player.id, game, setup);
  rememberPlayer(db, player, guild);
  db.insert(sessions)
    .values({
      ...start.entry,
      id,
      player: player.id,
      guild,
      game: game.id,
      edition: setup.edition,
      seed: setup.seed,
      options: setup.options,
      code: makeCode(game, setup),
      format: game.saves.format,
      private: start.private,
      hinted: helped,
      assisted: helped,
      status: 'live',
      revision: 0,
      startedAt: now(),
      state: JSON.stringify(state),
      progress: rules.progress(state),
    })
    .run();
  if (rules.assists?.(state).length) noteAssistance(db, player.id, getSession(clock, id));
  return getSession(clock, id);
}
