import { at, sum } from '../../../engine/lists.ts';
import { COLOUR, SKILLS, type Deck } from '../rules/turn.ts';

/** Not before a digit: "S12" could be S1 twice, or S1 and S2. */
const CARD = 's ?[123](?!\\d)|(?:red|yellow|blue)s?';
/** "2 S1" or "2x red", and "S1 x2" or "S1: 2". A card alone is one copy. */
const LIST_FORMS = [
  new RegExp(`(?:(?<copies>\\d) ?x? ?)?(?<card>${CARD})`, 'g'),
  new RegExp(`(?<card>${CARD})(?: ?x? ?(?<copies>\\d))?`, 'g'),
];

function readList(text: string, form: RegExp): Deck | undefined {
  if (!/^[ ,]*$/.test(text.replace(form, ''))) return undefined;
  const entries = [...text.matchAll(form)].map(({ groups }) => groups ?? {});
  return SKILLS.map((skill) => {
    const name = new RegExp(`^s ?${at(skill, 1)}|^${COLOUR[skill]}`);
    const named = entries.filter(({ card = '' }) => name.test(card));
    return sum(named.map(({ copies = '1' }) => Number(copies)));
  });
}

/** A deck as people type one: three counts, a list of cards, or "empty". */
export function readDeck(typed: string): Deck | undefined {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[×*]/g, 'x')
    .replace(/\band\b|[^\p{L}\p{N},]/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
  if (!/\w/.test(text) || /(^|[^\d])-\d/.test(typed)) return undefined;
  if (/^(empty|none|0)$/.test(text)) return SKILLS.map(() => 0);
  const counts = /^(\d)[ ,]*(\d)[ ,]*(\d),?$/.exec(text);
  if (counts) return counts.slice(1).map(Number);
  const readings = LIST_FORMS.map((form) => readList(text, form)).filter(Boolean);
  // In "S1 2 S3", the 2 could belong to either card.
  return new Set(readings.map(String)).size === 1 ? readings[0] : undefined;
}
