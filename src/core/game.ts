import type { Extras } from './extras.ts';
import { at } from './lists.ts';
import type { Options } from './options.ts';
import type { Rules, Saves } from './rules.ts';
import type { View } from './view.ts';
import type { Catalogue, Phrase } from './words.ts';

/** Games whose wins and form are counted together in stats. */
export interface Ledger {
  /** Stored. The first ledger's is '', which is where format 1 counted everything. */
  id: string;
  /** Needed once a game has more than one. */
  name?: Phrase;
}

/**
 * Three things that change apart: rules by edition, words by language, and the view by tileset.
 * Every catalogue of a game has these messages:
 *
 * - `game-title`, `game-name` (short, for a button) and `game-pitch` (at most 100 characters)
 * - `game-in-post`: describes the game's option of `/setup`
 * - `game-wins` and `game-points`: what `Result.won` counts and `Result.points` measures
 * - `option-<name>.set`, with `$value`: an integer option as a card names it
 */
export interface Game<State = unknown, Notebook = unknown> {
  /** Also the slash command. */
  id: string;
  /** Three capitals that open its share codes. */
  tag: string;
  emoji: string;
  colour: number;
  /** Every edition ever released, from 1. Any change to an outcome of a seed makes a new one. */
  editions: readonly Rules<State>[];
  saves: Saves<State>;
  ledgers: readonly Ledger[];
  /** Ways in that `/help` offers beside an ordinary game, such as the first lesson. */
  starters?: readonly { label: Phrase; options: Options }[];
  words: Catalogue;
  view: View<State, Notebook>;
  extras: Extras<State, Notebook>;
}

export const newestRules = <State>({ editions }: Pick<Game<State>, 'editions'>): Rules<State> =>
  at(editions, editions.length - 1);

/** Undefined for an edition that only a newer bot has. */
export const rulesOf = <State>(
  { editions }: Pick<Game<State>, 'editions'>,
  edition: number,
): Rules<State> | undefined => editions[edition - 1];
