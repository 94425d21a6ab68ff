import type { CommandOption, Options, Suggestion } from './options.ts';
import type { Refused, Setup } from './rules.ts';
import type { Button, Errand, Field, Page, Screen } from './screen.ts';
import type { Display, Viewing } from './view.ts';
import type { Phrase, Words } from './words.ts';

/** What a game may have beside its rules, words and view. */
export interface Extras<State = unknown, Notebook = unknown> {
  /** `start` and `hints.find` search, so they run off the main thread and openings are kept. */
  searches?: boolean;
  /** Fills look-up tables before the bot connects, so that no press pays for them. */
  warmUp?(): void;
  hints?: Hints<State>;
  notebook?: Notes<State, Notebook>;
  tools?: readonly Tool<Notebook>[];
  /** What a legal move loses against the best one, where that is known exactly. */
  costOf?(state: State, move: string): number;
  /** The daily post's question. One seed always asks the same. */
  poll?(seed: string, display: Display): Poll;
  simulation?: Simulation;
}

export interface Hints<State = unknown, Advice = unknown> {
  /** Plain JSON, because it may come from another thread. */
  find(state: State): Advice;
  /** `step` counts from 0. Its rows hold only `hint` and `move` actions. */
  show(state: State, advice: Advice, step: number, viewing: Viewing<never>): Screen;
}

/** How a game ended, which its state does not say. */
export interface Ending {
  assisted: boolean;
  givenUp: boolean;
  /** False when the player undid the first ending and played on. */
  first: boolean;
}

/** What is remembered about a player between games: plain JSON of ids and numbers. */
export interface Notes<State = unknown, Notebook = unknown> {
  /** Takes undefined for a new player, and whatever any earlier release stored. */
  read(stored: unknown): Notebook;
  /** When a player starts a solo game by command or switch, and not from a code. */
  noteStarted?(notebook: Notebook, setup: Setup): Notebook;
  /** Never for a party. */
  noteEnded?(notebook: Notebook, state: State, ending: Ending): Notebook;
  /** What the game's command opens when it is given no option at all. */
  usualOptions?(notebook: Notebook): Options;
  /** Added to the game's page of `/stats`: up to five buttons. */
  report?(notebook: Notebook, words: Words): { fields: Field[]; buttons: Button<Errand>[] };
}

export interface ToolCall<Notebook = unknown> extends Display {
  notebook: Notebook;
  /** New on every call. */
  seed: string;
}

export type ToolAnswer<Notebook = unknown> =
  { ok: true; screen: Screen<Errand>; notebook?: Notebook } | Refused;

/** A private command beside a game. */
export interface Tool<Notebook = unknown> {
  name: string;
  description: Phrase;
  options: readonly CommandOption[];
  /** It could answer a position from a daily or a duel, so it is closed while one is under way. */
  advises?: boolean;
  /** Whether it was asked about this state, whose game then counts as assisted. */
  bearsOn?(options: Options, state: unknown): boolean;
  open(options: Options, call: ToolCall<Notebook>): ToolAnswer<Notebook>;
  /** Must be safe to repeat: a double tap calls it twice. */
  press?(press: string, call: ToolCall<Notebook>): ToolAnswer<Notebook>;
  /** Up to 25, for an option with `autocomplete`. `options` holds what is typed so far. */
  suggest?(option: string, options: Options, words: Words): Suggestion[];
}

export interface Poll {
  question: Page;
  /** At most five. The ids are stored as votes. */
  choices: { id: string; label: string; emoji?: string; best: boolean }[];
  /** Why the best is best, in a few lines of markdown. */
  answer: string;
}

/** Simulated players, for `soulseed simulate`. Its reports are English. */
export interface Simulation<Trial = unknown> {
  players: readonly string[];
  trial(player: string, setup: Setup): Trial;
  report(trials: Trial[]): { figures: { games: number; wins: number }; text: string };
  /** A strong player's moves through one game, which take tests and measurements to its late parts. */
  strongLine(setup: Setup): string[];
}
