/** A language's tag, such as `ko`: the name of its file in each catalogue. */
export type Language = string;

export const ENGLISH: Language = 'en';

/** A phrase given as an argument is said first, from the same catalogue. */
export type Args = Readonly<Record<string, string | number | Phrase>>;

/** A message yet to be said, in whichever language its reader has. Plain JSON. */
export interface Phrase {
  /** A message's id, or `id.attribute`. */
  id: string;
  args?: Args;
}

export const phrase = (id: string, args?: Args): Phrase => (args ? { id, args } : { id });

/** Reads the same in every language: a name, a code, or a sentence that only an old row holds. */
export const verbatim = (text: string): Phrase => ({ id: '', args: { text } });

/** One catalogue in one language. */
export interface Words {
  language: Language;
  /** Throws if English has no such message, or if an argument is missing. */
  say(message: string | Phrase, args?: Args): string;
  /** "a, b and c" */
  allOf(items: readonly string[]): string;
  /** "a, b or c" */
  oneOf(items: readonly string[]): string;
  /** With exactly `digits` decimals. */
  number(value: number, digits?: number): string;
  percent(share: number, digits?: number): string;
}

export interface Catalogue {
  /** Holds one Fluent file a language. */
  folder: URL;
  languages: readonly Language[];
  /** English stands in for a language or a message that the catalogue lacks. */
  in(language: Language): Words;
}
