// For the command line and its reports, which stay English. Players read catalogues.

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (share: number, digits = 0): string => `${(share * 100).toFixed(digits)}%`;

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const allOf = (items: readonly string[]): string => conjunction.format(items);

export const oneOf = (items: readonly string[]): string => disjunction.format(items);
