import { and, eq, max, sql } from 'drizzle-orm';
import { newestRules, type Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import {
  dropOldMarks,
  isSpent,
  pinDaily,
  pinnedDaily,
  refuseDailySeed,
} from './records/dailies.ts';
import { dayOf } from './records/days.ts';
import { hasHadAssistance, noteAssistance } from './records/assistance.ts';
import { readPlayerData, rememberPlayer, writePlayerData, type Player } from './records/players.ts';
import { userError } from './user-error.ts';
import { makeCode, parseCode, type Coded } from './seeds/codes.ts';
import { newSeed, parseSeed } from './seeds/seeds.ts';
import { codedOptions, rulesFor, setUp } from './seeds/setups.ts';
import { statement, type Database } from '../db/database.ts';
import { sessions } from '../db/schema.ts';
import { writeState } from '../db/states.ts';
import { STARTS_A_MINUTE, type Services } from './services.ts';
import { refuseDuelSeed } from '../features/duel/duels.ts';
import { findDaily, getSession, loadGame, type LoadedGame } from './session.ts';

export interface Start extends Coded {
  player: Player;
  guild: string | null;
  private: boolean;
  /** A session that this one takes the place of, and that is dropped if it is untouched. */
  replaces?: number;
  /** The player picked its options, which did not come with a code. */
  chosen?: boolean;
  /** At most one of these, as in `sessions`. */
  day?: string;
  duel?: number;
  party?: number;
}

/** What a game's command asks for. Its seed may be a share code, even another game's. */
export function readSetup(
  game: Game,
  seedText: string,
  options: Options,
): Coded & { chosen?: true } {
  const coded = parseCode(seedText);
  if (!coded)
    return { game, setup: setUp(game, parseSeed(seedText) ?? newSeed(), options), chosen: true };
  const { edition, seed, options: carried } = coded.setup;
  const clash = codedOptions(newestRules(game)).find(
    ({ name, default: usual }) =>
      options[name] !== undefined && options[name] !== (carried[name] ?? usual),
  );
  if (clash) throw userError('code-clash', { name: clash.name });
  return { game: coded.game, setup: setUp(coded.game, seed, { ...carried, ...options }, edition) };
}

/** Comes before any work on a start, even reading its seed. */
export function allowStart({ starts, now }: Services, player: Player): void {
  const wait = starts.take(player.id, now());
  if (wait > 0)
    throw userError('starts-limit', { most: STARTS_A_MINUTE, seconds: Math.ceil(wait / 1000) });
}

/** `show` runs inside the transaction, so a game that cannot be drawn is not stored. */
export async function startGame<T>(
  services: Services,
  start: Start,
  show: (loaded: LoadedGame) => T,
): Promise<T> {
  const { db } = services;
  const { game, setup, player } = start;
  refuseDailySeed(db, player.id, game, setup.seed, dayOf(services.now()));
  refuseDuelSeed(services, setup.seed);
  const state = await services.openings.of({ player: player.id, lane: 'search' }, game, setup);
  return services.writer.write(() => {
    if (start.replaces !== undefined) {
      db.delete(sessions)
        .where(and(eq(sessions.id, start.replaces), eq(sessions.revision, 0)))
        .run();
    }
    const loaded = insertGame(services, start, state);
    const { playerData } = game.extras;
    if (start.chosen && playerData?.noteStarted) {
      writePlayerData(
        db,
        player.id,
        game,
        playerData.noteStarted(readPlayerData(db, player.id, game), setup),
      );
    }
    return show(loaded);
  });
}

/** Starts the day's game, or brings back the one attempt that the player has at it. */
export async function startDaily<T>(
  services: Services,
  { game, player, guild }: Pick<Start, 'game' | 'player' | 'guild'>,
  show: (loaded: LoadedGame) => T,
): Promise<T> {
  const { db } = services;
  const day = dayOf(services.now());
  const begun = (): LoadedGame | undefined => {
    if (isSpent(db, player.id, game.id, day)) throw userError('daily-spent');
    const session = findDaily(db, player.id, game.id, day);
    return session && loadGame(session);
  };
  const loaded = begun();
  if (loaded) return show(loaded);
  allowStart(services, player);
  const setup =
    pinnedDaily(db, game, day) ??
    (await services.writer.write(() => pinDaily(db, game, day, services.secret)));
  const state = await services.openings.of({ player: player.id, lane: 'short' }, game, setup);
  return services.writer.write(() => {
    dropOldMarks(db, day);
    // Asked again, because a second request may have come in while this one waited.
    return show(
      begun() ?? insertGame(services, { game, setup, player, guild, private: true, day }, state),
    );
  });
}

const { placeholder } = sql;

const insertSession = statement((db) =>
  db
    .insert(sessions)
    .values({
      id: placeholder('id'),
      player: placeholder('player'),
      guild: placeholder('guild'),
      game: placeholder('game'),
      edition: placeholder('edition'),
      format: placeholder('format'),
      seed: placeholder('seed'),
      options: placeholder('options'),
      code: placeholder('code'),
      day: placeholder('day'),
      duel: placeholder('duel'),
      party: placeholder('party'),
      private: placeholder('private'),
      startedAt: placeholder('startedAt'),
      state: placeholder('state'),
      progress: placeholder('progress'),
      hinted: placeholder('helped'),
      assisted: placeholder('helped'),
      status: 'live',
      revision: 0,
    })
    .prepare(),
);

const highestId = statement((db) =>
  db
    .select({ id: max(sessions.id) })
    .from(sessions)
    .prepare(),
);

/** From the clock, so that a button that outlives its game or a restore never names another. */
const nextId = (db: Database, now: number, replaces = 0): number =>
  Math.max(now * 1000, (highestId(db).get()?.id ?? 0) + 1, replaces + 1);

export function insertGame({ db, now }: Services, start: Start, state: unknown): LoadedGame {
  const { game, setup, player, day = null, duel = null, party = null } = start;
  const id = nextId(db, now(), start.replaces);
  const rules = rulesFor(game, setup);
  rememberPlayer(db, player, start.guild);
  if (rules.assists?.(state).length) noteAssistance(db, player.id, { ...setup, game: game.id });
  insertSession(db).run({
    id,
    edition: setup.edition,
    seed: setup.seed,
    options: setup.options,
    player: player.id,
    guild: start.guild,
    game: game.id,
    format: game.saves.format,
    helped: hasHadAssistance(db, player.id, game, setup),
    code: makeCode(game, setup),
    day,
    duel,
    party,
    private: start.private,
    startedAt: now(),
    state: writeState(id, state),
    progress: rules.progress(state),
  });
  return { session: getSession(db, id), game, rules, state };
}
