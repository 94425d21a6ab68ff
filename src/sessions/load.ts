import type { Database } from '../db/database.ts';
import { readState } from '../db/states.ts';
import type { Game } from '../engine/game.ts';
import type { Rules, Setup } from '../engine/rules.ts';
import { gameById, rulesFor } from './seeds/setups.ts';
import { gameNumber, storedLog, storedState, type Session } from './session.ts';
import { userError } from './user-error.ts';

/** A session with its state read. The state holds the seed, so it goes to the game's view alone. */
export interface LoadedGame {
  session: Session;
  game: Game;
  rules: Rules;
  state: unknown;
}

export class UnreadableGame extends Error {
  readonly session: number;

  constructor({ id, format, edition }: Session, options: ErrorOptions) {
    super(
      `Game ${gameNumber({ id })} has an unreadable state (format ${format}, edition ${edition})`,
      options,
    );
    this.session = id;
  }
}

export function refuseSealedResult({ resultSealed, mode }: Session): void {
  if (resultSealed) throw userError(`sealed-${mode.name}`);
}

function load(db: Database, session: Session, atFirstEnding: boolean): LoadedGame {
  refuseSealedResult(session);
  const game = gameById(session.game);
  const row = storedState(db).get({ id: session.id });
  if (!row) throw userError('game-gone');
  try {
    const rules = rulesFor(game, session);
    const stored =
      atFirstEnding && row.firstEnding !== null
        ? (JSON.parse(row.firstEnding) as { format: number; state: string })
        : { format: session.format, state: row.state };
    const state = readState(game, stored.format, stored.state);
    // A cheap read that trips over JSON that is no state.
    rules.progress(state);
    return { session, game, rules, state };
  } catch (cause) {
    throw new UnreadableGame(session, { cause });
  }
}

/** Refuses while the game's result is sealed. */
export const loadGame = (db: Database, session: Session): LoadedGame => load(db, session, false);

/** With the state that the game's result is about, even if its player has played on since. */
export const loadEnding = (db: Database, session: Session): LoadedGame => load(db, session, true);

/** Undefined for an unreadable game, which must not break a list of others. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableGame) return undefined;
    throw error;
  }
}

export const movesIn = (log: string): string[] => log.split('\n').slice(0, -1);

export function movesOf(db: Database, session: Session): string[] {
  refuseSealedResult(session);
  return movesIn(storedLog(db).get({ id: session.id })?.log ?? '');
}

/** Even a sealed one, for replaying and recording a game. ESLint keeps features from importing it. */
export const secretSetupOf = (db: Database, { id, edition, options }: Session): Setup => ({
  edition,
  options,
  seed: storedLog(db).get({ id })?.seed ?? '',
});

/** The stored JSON, for an export. It holds the seed, so it is null for as long as that is sealed. */
export const openStateOf = (
  db: Database,
  { id, setup }: Session,
): { state: string | null; firstEnding: string | null } =>
  (setup && storedState(db).get({ id })) ?? { state: null, firstEnding: null };
