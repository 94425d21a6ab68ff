export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (share: number, digits = 0): string => `${(share * 100).toFixed(digits)}%`;

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const allOf = (items: readonly string[]): string => conjunction.format(items);

export const oneOf = (items: readonly string[]): string => disjunction.format(items);

/** Plain glyphs, which cost nothing from a message's emoji allowance. */
export const meter = (filled: number, size: number): string =>
  '▰'.repeat(filled) + '▱'.repeat(size - filled);

export const lines = (...parts: (string | false | undefined)[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

export const paragraphs = (...texts: string[]): string =>
  texts.filter((text) => text !== '').join('\n\n');
