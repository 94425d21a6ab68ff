import { eq, max, sql } from 'drizzle-orm';
import { counted } from '../../core/english.ts';
import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import type { Setup } from '../../core/rules.ts';
import { dailySetup, dropOldMarks, isSpent, refuseDailySeed } from '../records/dailies.ts';
import { dayOf } from '../records/days.ts';
import { rememberPlayer } from '../records/players.ts';
import { Refusal } from '../refusal.ts';
import { makeCode, parseCode, type Coded } from '../seeds/codes.ts';
import { newSeed, parseSeed } from '../seeds/seeds.ts';
import { dealingOptions, setUp } from '../seeds/setups.ts';
import { statement, type Database } from '../storage/database.ts';
import { sessions } from '../storage/schema.ts';
import { STARTS_A_MINUTE, type Store } from '../store.ts';
import { findDaily, getSession, loadGame, type LoadedGame, type Player } from './session.ts';

export interface Start extends Coded {
  player: Player;
  guild: string | null;
  private: boolean;
  /** A session that this one takes the place of, and that is dropped if it is untouched. */
  replaces?: number;
}

/** What a game's command asks for. Its seed may be a share code, even another game's. */
export function readSetup(game: Game, seedText: string, options: Options): Coded {
  const coded = parseCode(seedText);
  if (!coded) return { game, setup: setUp(game, parseSeed(seedText) ?? newSeed(), options) };
  const { seed, options: carried } = coded.setup;
  const clash = dealingOptions(game).find(
    ({ name }) => options[name] !== undefined && options[name] !== carried[name],
  );
  if (clash) {
    throw new Refusal(
      `That share code carries its own options, and \`${clash.name}\` differs. Leave it out.`,
    );
  }
  return { game: coded.game, setup: setUp(coded.game, seed, { ...carried, ...options }) };
}

/** `show` runs inside the transaction, so a game that cannot be drawn is not stored. */
export async function startGame<T>(
  store: Store,
  start: Start,
  show: (loaded: LoadedGame) => T,
): Promise<T> {
  const { db } = store;
  refuseDailySeed(db, start.player.id, start.game, start.setup.seed, dayOf(store.now()));
  const state = await deal(store, start.player, start.game, start.setup);
  return store.writer.write(() => {
    if (start.replaces !== undefined) {
      db.delete(sessions)
        .where(sql`${eq(sessions.id, start.replaces)} and revision = 0 and not hinted`)
        .run();
    }
    return show(insert(store, start, state, null));
  });
}

/** Starts the day's game, or brings back the one attempt that the player has at it. */
export async function startDaily<T>(
  store: Store,
  { game, player, guild }: Pick<Start, 'game' | 'player' | 'guild'>,
  show: (loaded: LoadedGame) => T,
): Promise<T> {
  const { db } = store;
  const day = dayOf(store.now());
  const begun = (): LoadedGame | undefined => {
    if (isSpent(db, player.id, game.id, day)) {
      throw new Refusal("You had your try at today's daily before you deleted your data.");
    }
    const session = findDaily(db, player.id, game.id, day);
    return session && loadGame(session);
  };
  const loaded = begun();
  if (loaded) return show(loaded);
  const setup = dailySetup(game, day);
  const state = await deal(store, player, game, setup);
  return store.writer.write(() => {
    dropOldMarks(db, day);
    // Asked again, because a second request may have come in while this one was dealt.
    return show(
      begun() ?? insert(store, { game, setup, player, guild, private: true }, state, day),
    );
  });
}

function deal(store: Store, player: Player, game: Game, setup: Setup): Promise<unknown> {
  const wait = store.starts.take(player.id, store.now());
  if (wait > 0) {
    throw new Refusal(
      `You can start ${STARTS_A_MINUTE} games a minute. ` +
        `Try again in ${counted(Math.ceil(wait / 1000), 'second')}, or \`/resume\` one.`,
    );
  }
  return store.openings.of(player.id, game, setup);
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
      private: placeholder('private'),
      startedAt: placeholder('startedAt'),
      state: placeholder('state'),
      progress: placeholder('progress'),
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

function insert({ db, now }: Store, start: Start, state: unknown, day: string | null): LoadedGame {
  const { game, setup, player } = start;
  const id = nextId(db, now(), start.replaces);
  rememberPlayer(db, player);
  insertSession(db).run({
    ...setup,
    id,
    player: player.id,
    guild: start.guild,
    game: game.id,
    edition: game.edition,
    format: game.format,
    code: makeCode(game, setup),
    day,
    private: start.private,
    startedAt: now(),
    state: JSON.stringify(state),
    progress: game.progress(state),
  });
  return { session: getSession(db, id), game, state };
}
