import type { Translator } from '../i18n/translator.ts';
import type { Picture } from './pictures.ts';
import type { Refused } from './rules.ts';
import type { Board, Form, Page, Screen } from './screen.ts';
import { UNICODE, type Tile, type Tileset } from './tiles.ts';

/** How one reader is shown things. */
export interface Display {
  t: Translator;
  tileset: Tileset;
}

/** What the game's mode lets a board offer. `sessions/modes.ts` decides, and a view only obeys. */
export interface Allowed {
  /** Hints, the tutor, switches and global actions. */
  help: boolean;
  undo: boolean;
  /** Comments on a move, or on the best one, before the game is over. */
  verdicts: boolean;
}

/** What a view may know beyond the state. */
export interface Viewing<PlayerData = unknown> extends Display {
  /** From a `look` action; '' otherwise. One that makes no sense shows the plain board. */
  focus: string;
  allowed: Allowed;
  /** The whole channel presses this board. */
  shared: boolean;
  /** The player has had help with this game: a hint, the tutor, undo, or a sight of a solution. */
  assisted: boolean;
  /** The opening screen of this player's first game of this kind. */
  newcomer: boolean;
  /** Draw it as an ending, and offer no move, look, hint or form. */
  givenUp: boolean;
  /** Its result is recorded. Not so at a daily's loss that may still be undone. */
  settled: boolean;
  /** A step of a replay, which has none of the board's buttons. */
  replaying: boolean;
  /** The player's, on a casual board before its first move and at its end. */
  playerData?: PlayerData;
  /** From `Extras.story`. */
  story?: unknown;
}

export const plainViewing = (t: Translator, tileset = UNICODE): Viewing<never> => ({
  t,
  tileset,
  focus: '',
  allowed: { help: true, undo: true, verdicts: true },
  shared: false,
  assisted: false,
  newcomer: false,
  givenUp: false,
  settled: true,
  replaying: false,
});

/** A private page beside a board. Its rows hold only `page`, `replay` and global actions. */
export interface EphemeralPage extends Screen {
  /** It shows how to win, so a later try at the same game counts as assisted. */
  spoils?: boolean;
}

/** A finished game on a share card. It spoils nothing about the seed. */
export interface ShareCard {
  /** At most 40 Unicode emoji. */
  strip: string;
  story?: string;
  picture?: Picture;
}

/** Screens for the states of every edition. No view measures, wraps, cuts or pads a line. */
export interface View<State = unknown, PlayerData = unknown> {
  /** Every tile that the functions below can draw. */
  tiles: readonly Tile[];
  /** The rules and the legend of an edition. */
  help(display: Display, edition: number): Page[];
  /** At most four rows, and three at an ending: the bot adds its own. */
  board(state: State, viewing: Viewing<PlayerData>): Board;
  /**
   * Whether the board is an offer or a confirmation. For a moment after one appears or is answered,
   * as after an ending, a press only redraws, so that a double tap binds the player to nothing.
   */
  asks?(state: State): boolean;
  /** Undefined for a topic that this state does not have. */
  ephemeralPage?(
    state: State,
    topic: string,
    viewing: Viewing<PlayerData>,
  ): EphemeralPage | undefined;
  form?(state: State, display: Display): Form | undefined;
  /** The moves in a form's text, once they have all been played on a copy. */
  readMoves?(state: State, text: string): { ok: true; moves: string[] } | Refused;
  /** A legal move in a few words of plain text, for a party's tally and a duel's message. */
  moveName(state: State, move: string, t: Translator): string;
  /** What a replay says above the board about the move that was just played from `before`. */
  replayNote?(before: State, move: string, display: Display): string | undefined;
  /** A sentence, with no names, on what ranks one finished game above another of the same seed. */
  whyWon?(winner: State, loser: State, t: Translator): string;
  card(state: State, viewing: Pick<Viewing, 't' | 'assisted' | 'story'>): ShareCard;
}
