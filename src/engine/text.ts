/** Plain glyphs, which cost nothing from a message's emoji allowance. */
export const meter = (filled: number, size: number): string =>
  '▰'.repeat(filled) + '▱'.repeat(size - filled);

export const lines = (...parts: (string | false | undefined)[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

/** On one line, without the parts that are missing or empty. */
export const dotted = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export const paragraphs = (...texts: string[]): string =>
  texts.filter((text) => text !== '').join('\n\n');

export const small = (line: string): string => `-# ${line}`;
