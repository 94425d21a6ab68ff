import { range } from './lists.ts';
import type { MessageRef } from '../i18n/translator.ts';

export type OptionValue = string | number | boolean;

/** An option that was left out and has no default is absent. */
export type Options = Readonly<Record<string, OptionValue | undefined>>;

interface Described {
  name: string;
  /** At most 100 characters. */
  description: MessageRef;
  required?: boolean;
}

/** An option with a countable range, which is what lets a share code carry it. */
export type GameOption = Described & {
  /** Changes how the game is shown, not what is dealt, so codes and standings leave it out. */
  personal?: boolean;
  /** Changes the terms but not what is dealt, so help with one value is help with all. */
  sameSeedKey?: boolean;
} & (
    | { kind: 'integer'; min: number; max: number; default?: number }
    | { kind: 'choice'; choices: readonly { value: string; label: MessageRef }[]; default?: string }
  );

export type CommandOption =
  | GameOption
  | (Described &
      (
        | { kind: 'boolean' | 'user' | 'channel' | 'role' }
        | { kind: 'text'; maxLength: number; autocomplete?: boolean }
      ));

export const valuesOf = (option: GameOption): readonly OptionValue[] =>
  option.kind === 'choice'
    ? option.choices.map(({ value }) => value)
    : range(option.max - option.min + 1).map((i) => option.min + i);

/** One line of an autocomplete list. Both are at most 100 characters. */
export interface Suggestion {
  label: string;
  value: string;
}
