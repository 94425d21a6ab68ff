import type { CommandOption, GameOption, Options } from './options.ts';
import type { Button, Form, Page, Screen } from './screen.ts';

/** All that decides what a game deals. The options are checked and have their defaults filled in. */
export interface Setup {
  seed: string;
  options: Options;
}

export type Played<State> = { ok: true; state: State } | { ok: false; reason: string };

export const refused = (reason: string): Played<never> => ({ ok: false, reason });

export type Assist = 'hint' | 'tutor' | 'undo';

/** What a view may know beyond the state. */
export interface Viewing {
  /** From a `look` action; '' otherwise. One that makes no sense shows the plain board. */
  focus: string;
  hinted: boolean;
  /** A daily: offer no hint, undo, restart or switch. */
  strict: boolean;
  /** The opening screen of this player's first game of this kind. */
  newcomer: boolean;
}

export const PLAIN_VIEWING: Viewing = { focus: '', hinted: false, strict: false, newcomer: false };

export interface Result {
  won: boolean;
  /** Orders players on one seed: lower is better, and the second number breaks ties. */
  rank: [number, number];
  /** A whole number from 0 to 100, summed over dailies and charted as recent form. */
  points: number;
  /** One short line for standings. Like `strip`, it spoils nothing about the seed. */
  summary: string;
  /** The game in a few emoji (at most 40), for a challenge card. */
  strip: string;
  /** Candidates for personal bests: of those with one name, the highest value is kept. */
  bests: { name: string; value: number; text: string }[];
}

/** A private command beside a game. Its buttons' actions are strings of up to 50 characters. */
export interface Tool<Notebook = unknown> {
  name: string;
  description: string;
  options: readonly CommandOption[];
  /** It could answer a position from the daily, so it is closed while that is under way. */
  advises?: boolean;
  /** `seed` is new on every call. */
  open(options: Options, notebook: Notebook, seed: string): ToolAnswer<Notebook>;
  /** Must be safe to repeat: a double click calls it twice. */
  press?(action: string, notebook: Notebook, seed: string): ToolAnswer<Notebook>;
}

export type ToolAnswer<Notebook> =
  { ok: true; screen: Screen<string>; notebook?: Notebook } | { ok: false; reason: string };

/** Simulated players, for `soulseed simulate`. */
export interface Simulation<Trial = unknown> {
  players: readonly string[];
  trial(player: string, setup: Setup): Trial;
  report(trials: Trial[]): { figures: { games: number; wins: number }; text: string };
}

/**
 * Every function is pure. State and Notebook are plain JSON, and a state remembers what just
 * happened, so that a board redrawn after a restart still tells it.
 */
export interface Game<State = unknown, Notebook = unknown> {
  /** Also the slash command. */
  id: string;
  /** Three capitals that open its share codes. */
  tag: string;
  title: string;
  emoji: string;
  /** At most 100 characters. */
  pitch: string;
  /** Raised when any outcome of a seed changes. */
  edition: number;
  /** Raised when the shape of State changes. */
  format: number;
  options: readonly GameOption[];
  dailyOptions: Options;
  /** The rules and the legend, on one screen. */
  rules: Page;
  /** For stats: what `Result.won` counts, and what `Result.points` measures. */
  measures: { wins: string; points: string };

  /** Folds setups that deal the same game into one, so that they share a code. */
  canonical?(setup: Setup): Setup;
  /** A lesson, which stats leave out. */
  isPractice?(options: Options): boolean;
  /** `start` and `hint` search, so they run off the main thread and openings are kept. */
  searches?: boolean;
  /** Fills look-up tables before the bot connects, so that no press pays for them. */
  warmUp?(): void;

  start(setup: Setup): State;
  /** Every move that `play` accepts now. A move is short, lower case and on one line. */
  moves(state: State): string[];
  /** Refuses, and never throws on, any other text. */
  play(state: State, move: string): Played<State>;
  /** Undefined while the game goes on. A move such as undo may reopen a game that has ended. */
  result(state: State): Result | undefined;
  /** The help this state records. A daily refuses any move that would add to it. */
  assists?(state: State): Assist[];
  /** Where an unfinished game stands, in a few words of plain text. */
  progress(state: State): string;

  /** At most four rows: the fifth, and the seed and code, are added to every board. */
  view(state: State, viewing: Viewing): Screen;
  /** Undefined for a topic that this state does not have. Its rows hold only `aside` actions. */
  aside?(state: State, topic: string, givenUp?: boolean): Screen | undefined;
  /** The one button of its own that a board keeps when it is given up: an `aside`. */
  consolation?: Button;
  hint?(state: State): Page;
  form?(state: State): Form | undefined;

  /** What is remembered about a player between games, for the tools. */
  notebook?: { blank: Notebook; noteFinished(notebook: Notebook, state: State): Notebook };
  tools?: readonly Tool<Notebook>[];
  simulation?: Simulation;
}
