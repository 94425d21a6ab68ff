import type { Options } from './options.ts';

/** What pressing a game's button or picking from its menu does. Its text is at most 50 characters. */
export type Action =
  /** Plays a move and redraws the board. */
  | { kind: 'move'; move: string }
  /** Redraws the board around a half-made choice, which is never stored. '' is the plain board. */
  | { kind: 'look'; focus: string }
  /** Shows `Game.aside` privately. Pressed on an aside, it turns that message over instead. */
  | { kind: 'aside'; topic: string }
  /** Shows `Game.hint` privately and marks the game as assisted. */
  | { kind: 'hint' }
  /** Opens `Game.form`. */
  | { kind: 'form' }
  /**
   * Puts a new game in this message, with this seed and exactly these options (the rest take their
   * defaults). With `fresh`, the seed is a new one. A game with no move made yet is dropped.
   */
  | { kind: 'switch'; options: Options; fresh?: boolean };

export interface Button<A = Action> {
  label?: string;
  emoji?: string;
  /** Grey when absent. */
  style?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
  action: A;
}

export interface Menu<A = Action> {
  placeholder: string;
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
  title: string;
  body: string;
  fields?: Field[];
  colour: number;
}

export interface Screen<A = Action> extends Page {
  rows: Row<A>[];
}

/** A modal: up to four paragraphs of markdown, and what submitting it plays. */
export interface Form {
  title: string;
  paragraphs: string[];
  submit:
    | { move: string }
    | { label: string; choices: { label: string; description?: string; move: string }[] };
}

export function mapActions<A, B>(rows: Row<A>[], map: (action: A) => B): Row<B>[] {
  return rows.map((row) =>
    Array.isArray(row)
      ? row.map((button) => ({ ...button, action: map(button.action) }))
      : { ...row, items: row.items.map((item) => ({ ...item, action: map(item.action) })) },
  );
}
