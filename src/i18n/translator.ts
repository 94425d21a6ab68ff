/** A language's tag, such as `ko`: the name of its file in each catalogue. */
export type Language = string;

export const ENGLISH: Language = 'en';

/** A message reference given as an argument is translated first, from the same catalogue. */
export type Args = Readonly<Record<string, string | number | MessageRef>>;

/** A message's id and arguments, stored and passed around in place of a sentence. Plain JSON. */
export interface MessageRef {
  /** A message's id, or `id.attribute`. */
  id: string;
  args?: Args;
}

export const msg = (id: string, args?: Args): MessageRef => (args ? { id, args } : { id });

/** Reads the same in every language: a name, a code, or a sentence that only an old row holds. */
export const verbatim = (text: string): MessageRef => ({ id: '', args: { text } });

/** One catalogue in one language, by custom named `t`. */
export interface Translator {
  /** Throws if English has no such message, or if an argument is missing. */
  (message: string | MessageRef, args?: Args): string;
  language: Language;
  /** "a, b and c" */
  allOf(items: readonly string[]): string;
  /** "a, b or c" */
  oneOf(items: readonly string[]): string;
  /** With exactly `digits` decimals. */
  number(value: number, digits?: number): string;
  percent(share: number, digits?: number): string;
}

export interface Catalogue {
  /** Each holds one Fluent file a language. */
  folders: readonly URL[];
  languages: readonly Language[];
  /** English is used for a language or a message that the catalogue lacks. */
  in(language: Language): Translator;
}
