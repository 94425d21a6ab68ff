/** Languages in whose script any English stands out. */
export const OTHER_SCRIPTS = ['ko', 'ja'];

const NOT_WORDS = [
  // What is typed as it stands: commands, options and moves.
  /```.*?```|`[^`]*`|\/[a-z]+/gs,
  /<a?:\w+:\d+>|<t:\d+(:\w)?>|https?:\S+/g,
  /\b[A-Z]{3}\d+-[A-Z0-9-]*/g,
  /\b(Soulseed|Discord|EGO|UTC|JSON)\b/g,
];

/** A lone letter is a column or a skill, as in C4 and S1. */
export const englishIn = (text) =>
  NOT_WORDS.reduce((rest, pattern) => rest.replace(pattern, ' '), text).match(/[A-Za-z]{2,}/g) ??
  [];
