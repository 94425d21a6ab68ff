import type { Options } from './options.ts';

/** What pressing a game's button or picking from its menu does. Its text is at most 50 characters. */
export type Action =
  /** Plays a move, or several with commas between, and draws the board in this message. */
  | { kind: 'move'; move: string }
  /** Redraws the board around a half-made choice, which is never stored. '' is the plain board. */
  | { kind: 'look'; focus: string }
  /** Shows `View.aside` privately. Pressed on an aside, it turns that message over instead. */
  | { kind: 'aside'; topic: string }
  /** Shows a hint privately, which is help. A later `step` turns that message over. */
  | { kind: 'hint'; step?: number }
  /** Opens `View.form`. */
  | { kind: 'form' }
  /**
   * Puts a new game in this message, with this seed and exactly these options (the rest take their
   * defaults), in the newest edition. With `fresh`, the seed is a new one. A game with no move made
   * yet is dropped.
   */
  | { kind: 'switch'; options: Options; fresh?: boolean }
  | Errand;

/** An action that needs no board, so that tools and stats can offer it too. */
export type Errand =
  /** Calls `Tool.press`, or `Tool.open` for ''. In a private message, or in the tool's own. */
  | { kind: 'tool'; tool: string; press: string }
  /** Posts a new game with a new seed. */
  | { kind: 'start'; options: Options };

export interface Button<A = Action> {
  label?: string;
  /** Unicode, or a tile from `Tileset.tile`. */
  emoji?: string;
  /** Grey when absent. */
  style?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
  action: A;
}

export interface Menu<A = Action> {
  placeholder: string;
  disabled?: boolean;
  /** 1 to 25. */
  items: { label: string; description?: string; emoji?: string; action: A }[];
}

/** 1 to 5 buttons, or one menu. Two buttons may share an action. */
export type Row<A = Action> = Button<A>[] | Menu<A>;

export interface Field {
  name: string;
  text: string;
  inline?: boolean;
}

/** One embed. `body` and the fields' text are Discord markdown. */
export interface Page {
  /** Empty on a board that has no room for one. */
  title: string;
  body: string;
  fields?: Field[];
  colour: number;
}

export interface Screen<A = Action> extends Page {
  rows: Row<A>[];
}

export interface Board extends Screen {
  /** Up to two short buttons, which share a row with Rules and Give up while the game goes on. */
  beside?: Button[];
  /** Takes the place of the bot's row, where the second tap of a move cannot land. The bot's row then comes first. */
  answers?: Button[];
}

/** A modal: up to four paragraphs of markdown, and what submitting it plays. */
export interface Form {
  title: string;
  paragraphs: string[];
  submit:
    | { move: string }
    | { label: string; choices: { label: string; description?: string; move: string }[] }
    /** A text box, whose text goes to `View.readMoves`. */
    | { label: string; placeholder: string; maxLength: number };
}

/** Field by field, because spreading objects of many shapes is many times slower. */
export const mapButtons = <A, B>(buttons: Button<A>[], map: (action: A) => B): Button<B>[] =>
  buttons.map(({ label, emoji, style, disabled, action }) => ({
    label,
    emoji,
    style,
    disabled,
    action: map(action),
  }));

export function mapActions<A, B>(rows: Row<A>[], map: (action: A) => B): Row<B>[] {
  return rows.map((row) =>
    Array.isArray(row)
      ? mapButtons(row, map)
      : {
          placeholder: row.placeholder,
          disabled: row.disabled,
          items: row.items.map(({ label, description, emoji, action }) => ({
            label,
            description,
            emoji,
            action: map(action),
          })),
        },
  );
}
