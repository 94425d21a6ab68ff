import type { MessageRef, Translator } from '../i18n/translator.ts';
import type { CommandOption, Options, Suggestion } from './options.ts';
import type { Picture } from './pictures.ts';
import type { Refused, Setup } from './rules.ts';
import type { Button, Field, GlobalAction, Page, Screen } from './screen.ts';
import type { Display, Viewing } from './view.ts';

/** What a game may have beside its rules, words and view. */
export interface Extras<State = unknown, PlayerData = unknown> {
  /** `start` and `hints.find` search, so they run off the main thread and openings are kept. */
  searches?: boolean;
  /** Fills look-up tables before the bot connects, so that no press pays for them. */
  warmUp?(): void;
  hints?: Hints<State>;
  playerData?: PlayerDataHooks<State, PlayerData>;
  tools?: readonly Tool<PlayerData>[];
  /** What a legal move loses against the best one, where that is known exactly. */
  costOf?(state: State, move: string): number;
  /** The daily post's question. One seed asks the same in every release, since votes are stored. */
  poll?(seed: string, display: Display): Poll;
  /**
   * What only the whole log can tell, as plain JSON, worked out off the main thread. Endings,
   * ephemeral pages and share cards get it as `story`, and are drawn without it if that fails.
   */
  story?(opening: State, moves: string[]): unknown;
}

export interface Hints<State = unknown, Advice = unknown> {
  /** The hint takes the board's place in its message, as one that can be played from must. */
  onBoard?: boolean;
  /** Plain JSON, because it may come from another thread. */
  find(state: State): Advice;
  /** `step` counts from 0. Its rows hold `hint` actions, and with `onBoard` also `move` and `look`. */
  show(state: State, advice: Advice, step: number, viewing: Viewing<never>): Screen;
}

/** How a game ended, which its state does not say. */
export interface Ending {
  assisted: boolean;
  givenUp: boolean;
  /** False when the player undid the first ending and played on. */
  first: boolean;
}

/** A game's own part of its page in `/stats`. */
export interface Report {
  fields: Field[];
  /** Up to five. */
  buttons: Button<GlobalAction>[];
  picture?: Picture;
}

/** What a game stores about a player between games: plain JSON of ids and numbers. */
export interface PlayerDataHooks<State = unknown, PlayerData = unknown> {
  /** Takes undefined for a new player, and whatever any earlier release stored. */
  read(stored: unknown): PlayerData;
  /** When a player starts a casual game by command or switch, and not from a code. */
  noteStarted?(playerData: PlayerData, setup: Setup): PlayerData;
  /** Never for a party. A sealed result waits until its contest has closed. */
  noteEnded?(playerData: PlayerData, state: State, ending: Ending): PlayerData;
  /** The setup's options when the game's command is given no option at all. */
  usualOptions?(playerData: PlayerData): Options | undefined;
  report?(playerData: PlayerData, t: Translator): Report;
}

export interface ToolContext<PlayerData = unknown> extends Display {
  playerData: PlayerData;
  /** New on every call. */
  seed: string;
}

export interface ToolScreen<PlayerData = unknown> {
  ok: true;
  screen: Screen<GlobalAction>;
  /** Stored, if given. */
  playerData?: PlayerData;
  /** Whether this screen advises on that state. Such a game of the player's counts as assisted. */
  advisesOn?(state: unknown): boolean;
  /** A confirmation has appeared or been answered, so a tap just after this one only redraws. */
  holdsTaps?: boolean;
}

export type ToolReply<PlayerData = unknown> = ToolScreen<PlayerData> | Refused;

/** A game's own slash command, whose screens are private. */
export interface Tool<PlayerData = unknown> {
  name: string;
  description: MessageRef;
  options: readonly CommandOption[];
  /** It could answer a position from a contest, so it is closed while the player is in one. */
  advises?: boolean;
  open(options: Options, context: ToolContext<PlayerData>): ToolReply<PlayerData>;
  /** Must be safe to repeat: a double tap calls it twice. */
  press?(press: string, context: ToolContext<PlayerData>): ToolReply<PlayerData>;
  /** Up to 25, for an option with `autocomplete`. `options` holds what is typed so far. */
  suggest?(option: string, options: Options, t: Translator): Suggestion[];
}

export interface Poll {
  question: Page;
  /** At most five. The ids are stored as votes. */
  choices: { id: string; label: string; emoji?: string; best: boolean }[];
  /** Why the best is best, in a few lines of markdown. */
  answer: string;
}

/** Simulated players, for `soulseed simulate` and the contract suite. Its reports are English. */
export interface Simulation<Trial = unknown> {
  players: readonly string[];
  trial(player: string, setup: Setup): Trial;
  report(trials: Trial[]): { figures: { games: number; wins: number }; text: string };
  /** A strong player's moves through one game, which take tests and measurements to its late parts. */
  strongLine(setup: Setup): string[];
}
