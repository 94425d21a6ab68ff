/** Plain glyphs, which cost nothing from a message's emoji allowance. */
export const meter = (filled: number, size: number): string =>
  '▰'.repeat(filled) + '▱'.repeat(size - filled);

export const lines = (...parts: (string | false | undefined)[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

export const paragraphs = (...texts: string[]): string =>
  texts.filter((text) => text !== '').join('\n\n');
