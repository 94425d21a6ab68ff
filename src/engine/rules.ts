import type { GameOption, Options } from './options.ts';
import type { MessageRef } from '../i18n/translator.ts';

/** All that decides a game. The options are checked and have their defaults filled in. */
export interface Setup {
  edition: number;
  seed: string;
  options: Options;
}

export interface Refused {
  ok: false;
  reason: MessageRef;
}

export type Played<State> = { ok: true; state: State } | Refused;

export const refused = (reason: MessageRef): Refused => ({ ok: false, reason });

export type Assist = 'tutor' | 'undo';

/** A candidate for a personal best: of those with one key, the highest value is kept. */
export interface Best {
  /** Scores that cannot be compared, as across editions, need different keys. */
  key: string;
  value: number;
  name: MessageRef;
  text: MessageRef;
}

/** Its message references are stored, so their ids and arguments stay in the catalogue for good. */
export interface Result {
  won: boolean;
  /** Orders players on one seed: lower is better, and the second number breaks ties. */
  rank: [number, number];
  /** A whole number, summed over dailies and charted as form. 100 is par, and 120 the most. */
  points: number;
  /** One short line for standings, which spoils nothing about the seed. */
  summary: MessageRef;
  bests: Best[];
}

/**
 * One edition of a game: its engine with that edition's tables. Every function is pure. State is
 * plain JSON of ids, numbers and typed events. It remembers what just happened, so that a board
 * redrawn after a restart still tells it.
 */
export interface Rules<State = unknown> {
  edition: number;
  /** In the order that share codes pack them. */
  options: readonly GameOption[];
  /** The day's game, from the day's seed, or from that with ` try <number>` added. Monday is 0. */
  daily(seed: string, weekday: number): Setup;
  /** Help that this edition's daily allows, because its result counts it. With undo, a loss waits. */
  dailyAllows?: readonly Assist[];
  /** Folds setups that make the same game into one, even an older edition's, to share a code. */
  canonical?(setup: Setup): Setup;
  /** Which of `Game.buckets` counts this game: the first if absent, and none for a lesson. */
  bucket?(options: Options): string | null;

  start(setup: Setup): State;
  /** Every move that `play` accepts now. A move is short and lower case, with no comma. */
  moves(state: State): string[];
  /** Refuses, and never throws on, any other text. */
  play(state: State, move: string): Played<State>;
  /** Undefined while the game goes on. A move such as undo may reopen a game that has ended. */
  result(state: State, assisted?: boolean): Result | undefined;
  /** The help this state records. */
  assists?(state: State): Assist[];
  /** Where an unfinished game stands, in a few words of plain text. Stored, as a result's are. */
  progress(state: State): MessageRef;
}

/** How what an older release stored is read. */
export interface Saves<State = unknown> {
  /** Raised when the shape of State changes. */
  format: number;
  /** From any earlier format to this one. */
  upgrade(stored: unknown, format: number): State;
  /** For comparing a replay with a stored state, where an upgrade keeps old news as it was. */
  withoutNews?(state: State): State;
}
