import type { Options } from './options.ts';
import type { Picture } from './pictures.ts';

/** What pressing a game's button or picking from its menu does. Its text is at most 50 characters. */
export type GameAction =
  /** Plays a move, or several with commas between, and draws the board in this message. */
  | { kind: 'move'; move: string }
  /** Redraws the board around a half-made choice, which is never stored. '' is the plain board. */
  | { kind: 'look'; focus: string }
  /** Shows `View.ephemeralPage`. Pressed on such a page, it updates that message instead. */
  | { kind: 'page'; topic: string }
  /** Shows a hint, which counts as help. A later `step` updates the hint's message. */
  | { kind: 'hint'; step?: number }
  /** Opens `View.form`. */
  | { kind: 'form' }
  /** Opens a finished game's replay privately, after that many moves of its log. */
  | { kind: 'replay'; step: number }
  /**
   * Puts a new game in this message, with this seed and exactly these options (the rest take the
   * edition's defaults), in the newest edition. With `fresh`, the seed is a new one. The old game is
   * dropped if it has no move yet, or is an unfinished one that stats leave out, such as a level.
   */
  | { kind: 'switch'; options: Options; fresh?: boolean }
  | GlobalAction;

/** An action that needs no board, so that tools and stats can offer it too. */
export type GlobalAction =
  /** Calls `Tool.press`, or `Tool.open` for ''. In a private message, or in the tool's own. */
  | { kind: 'tool'; tool: string; press: string }
  /** Posts a new game with a new seed. The options are read as the game's command reads them. */
  | { kind: 'start'; options: Options };

export interface Button<A = GameAction> {
  label?: string;
  /** Unicode, or a tile from `Tileset.tile`. */
  emoji?: string;
  /** Grey when absent. */
  style?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
  action: A;
}

export interface Menu<A = GameAction> {
  placeholder: string;
  disabled?: boolean;
  /** 1 to 25. */
  items: { label: string; description?: string; emoji?: string; action: A }[];
}

/** 1 to 5 buttons, or one menu. Two buttons may share an action. */
export type Row<A = GameAction> = Button<A>[] | Menu<A>;

export interface Field {
  name: string;
  text: string;
  inline?: boolean;
}

/** One embed, in the order that Discord draws it. `body` and the fields' text are markdown. */
export interface Page {
  title: string;
  body: string;
  fields?: Field[];
  /** The page is shown without it if it cannot be drawn, so its meaning is also in the words. */
  picture?: Picture;
  /** Markdown under the picture. It is a second embed, since a picture ends its own. */
  caption?: string;
  colour: number;
}

export interface Screen<A = GameAction> extends Page {
  rows: Row<A>[];
}

export interface Board extends Screen {
  /** Up to two short buttons, which share a row with Rules and Give up while the game goes on. */
  beside?: Button[];
}

/** A modal: up to four paragraphs of markdown, and what submitting it plays. */
export interface Form {
  title: string;
  paragraphs: string[];
  submit:
    | { move: string }
    | { label: string; choices: { label: string; description?: string; move: string }[] }
    /** A text box, whose text goes to `View.readMoves`. A refused text is there again next time. */
    | { label: string; placeholder: string; maxLength: number };
}

const withAction =
  <A, B>(map: (action: A) => B) =>
  <T extends { action: A }>(item: T): Omit<T, 'action'> & { action: B } => ({
    ...item,
    action: map(item.action),
  });

export const mapButtons = <A, B>(buttons: Button<A>[], map: (action: A) => B): Button<B>[] =>
  buttons.map(withAction(map));

export const mapActions = <A, B>(rows: Row<A>[], map: (action: A) => B): Row<B>[] =>
  rows.map((row) =>
    Array.isArray(row) ? mapButtons(row, map) : { ...row, items: row.items.map(withAction(map)) },
  );
