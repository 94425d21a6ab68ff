import type { Catalogue, MessageRef } from '../i18n/translator.ts';
import type { Extras, Simulation } from './extras.ts';
import { at } from './lists.ts';
import type { CommandOption, Options } from './options.ts';
import type { Refused, Rules, Saves } from './rules.ts';
import type { View } from './view.ts';

/** Games whose wins and form are counted together in stats. */
export interface StatsBucket {
  /** Stored. The first bucket's is ''. */
  id: string;
  /** Needed once a game has more than one. */
  name?: MessageRef;
}

/** For a game whose slash command has other options or defaults than its share codes have. */
export interface GameCommand {
  options: readonly CommandOption[];
  /** The setup's options: what was typed, over a share code's `carried` or else the defaults. */
  read(typed: Options, carried?: Options): { ok: true; options: Options } | Refused;
}

/**
 * Three things that change apart: rules by edition, words by language, and the view by tileset.
 * Every catalogue of a game has these messages:
 *
 * - `game-title`, `game-name` (short, for a button) and `game-pitch` (at most 100 characters)
 * - `game-in-post`: describes the game's option of `/setup`
 * - `game-wins` and `game-points`: what `Result.won` counts and `Result.points` measures
 * - `game-ranking`: a sentence on how two results on one seed are ranked
 * - `game-scoring`: a sentence on the points that a daily earns
 * - `option-<name>.set`, with `$value`: an integer option as a share card names it
 */
export interface Game<State = unknown, PlayerData = unknown> {
  /** Also the slash command. */
  id: string;
  /** Three capitals that open its share codes. */
  tag: string;
  emoji: string;
  colour: number;
  /** Every edition ever released, from 1. Any change to an outcome of a seed makes a new one. */
  editions: readonly Rules<State>[];
  saves: Saves<State>;
  buckets: readonly StatsBucket[];
  /** Without it, the command has the newest edition's options. */
  command?: GameCommand;
  /** Ways in that `/help` offers beside an ordinary game. Each label says that it starts one. */
  starters?: readonly { label: MessageRef; options: Options }[];
  catalogue: Catalogue;
  view: View<State, PlayerData>;
  simulation: Simulation;
  extras: Extras<State, PlayerData>;
}

export const newestRules = <State>({ editions }: Pick<Game<State>, 'editions'>): Rules<State> =>
  at(editions, editions.length - 1);

/** Undefined for an edition that only a newer bot has. */
export const rulesOf = <State>(
  { editions }: Pick<Game<State>, 'editions'>,
  edition: number,
): Rules<State> | undefined => editions[edition - 1];
