import type { Refused } from './rules.ts';
import type { Board, Form, Page, Screen } from './screen.ts';
import { UNICODE, type Tile, type Tileset } from './tiles.ts';
import type { Words } from './words.ts';

/** How one reader is shown things. */
export interface Display {
  words: Words;
  tileset: Tileset;
}

/**
 * Outside `solo` a board offers no hint, switch or errand, and no move that records help, unless
 * it is a daily whose rules allow that help.
 */
export type Mode = 'solo' | 'daily' | 'duel' | 'party';

/** What a view may know beyond the state. */
export interface Viewing<Notebook = unknown> extends Display {
  /** From a `look` action; '' otherwise. One that makes no sense shows the plain board. */
  focus: string;
  mode: Mode;
  /** The player has had help with this game: a hint, the tutor, undo, or a sight of a solution. */
  assisted: boolean;
  /** The opening screen of this player's first game of this kind. */
  newcomer: boolean;
  /** Draw it as an ending, and offer no move, look, hint or form. */
  givenUp: boolean;
  /** Its result is recorded. Not so at a daily's loss that may still be undone. */
  settled: boolean;
  /** The player's, on a solo board before its first move and at its end. */
  notebook?: Notebook;
}

export const plainViewing = (words: Words, tileset = UNICODE): Viewing<never> => ({
  words,
  tileset,
  focus: '',
  mode: 'solo',
  assisted: false,
  newcomer: false,
  givenUp: false,
  settled: true,
});

/** Its rows hold only `aside` actions and errands. */
export interface Aside extends Screen {
  /** It shows how to win, so a later try at the same game counts as assisted. */
  spoils?: boolean;
}

/** A finished game on a share card. It spoils nothing about the seed. */
export interface Card {
  /** At most 40 Unicode emoji. */
  strip: string;
  story?: string;
}

/** Screens for the states of every edition. */
export interface View<State = unknown, Notebook = unknown> {
  /** Every tile that the functions below can draw. */
  tiles: readonly Tile[];
  /** The rules and the legend of an edition, in pages that each fit a phone. */
  help(display: Display, edition: number): Page[];
  /**
   * At most four rows, and three at an ending: the bot adds its own, with the seed and code. A
   * second tap lands on whatever takes a button's place, so an ending keeps undo, restart, hints,
   * switches and starts in a row of their own, which the bot puts below the harmless ones.
   */
  board(state: State, viewing: Viewing<Notebook>): Board;
  /** Undefined for a topic that this state does not have. */
  aside?(state: State, topic: string, viewing: Viewing<Notebook>): Aside | undefined;
  form?(state: State, display: Display): Form | undefined;
  /** The moves in a form's text, once they have all been played on a copy. */
  readMoves?(state: State, text: string): { ok: true; moves: string[] } | Refused;
  /** A legal move in a few words of plain text, for a party's tally and a duel's card. */
  moveName(state: State, move: string, words: Words): string;
  card(state: State, words: Words, assisted: boolean): Card;
}
