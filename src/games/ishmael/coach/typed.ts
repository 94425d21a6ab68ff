// What a player might type for each of /coach's options, in any language that the game speaks.
import { toHiragana } from 'wanakana';
import { range } from '../../../engine/lists.ts';
import type { Options, Suggestion } from '../../../engine/options.ts';
import { msg, verbatim, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { COLOUR, MAX_EGO, SKILLS, type Skill } from '../rules/turn.ts';
import { catalogue } from '../words/index.ts';
import { budgetName, colourName, fullCardName, fullSuitName, skillName } from '../words/names.ts';

export interface Candidate {
  value: string;
  label: MessageRef;
  /** Each message may list several, with commas between. */
  names: MessageRef[];
  /** Words that may stand beside a name, but name nothing alone. */
  filler?: MessageRef[];
}

/** A card and the suit of its colour go by the same names. */
const namesOf = (card: Skill): MessageRef[] => [
  skillName(card),
  colourName(card),
  msg(`suit-${COLOUR[card]}.name`),
  msg(`typed-${COLOUR[card]}`),
];

const CARDS = SKILLS.map((card): Candidate => ({
  value: card,
  label: fullCardName(card),
  names: [...namesOf(card), verbatim(`${card}, ${card.slice(1)}`)],
  filler: [msg('typed-skill'), msg('typed-filler.card')],
}));

export const CANDIDATES: Record<string, Candidate[]> = {
  suit: SKILLS.map((card) => ({
    value: COLOUR[card],
    label: fullSuitName(COLOUR[card]),
    names: [...namesOf(card), verbatim(card)],
    filler: [msg('typed-filler.suit')],
  })),
  first: CARDS,
  second: CARDS,
  streak: [true, false].map((on) => ({
    value: `${on}`,
    label: msg(`typed-${on}`),
    names: [msg(`typed-${on}.others`), msg(`typed-${on}.streak`), verbatim(`${on}, ${Number(on)}`)],
  })),
  ego: [
    ...range(MAX_EGO + 1).map((ego) => ({
      value: `${ego}`,
      label: budgetName(ego),
      names: [
        verbatim(`${ego}`),
        ...(ego === 0 ? [msg('typed-none'), msg('typed-false'), msg('typed-false.others')] : []),
      ],
      filler: [msg('typed-filler.ego')],
    })),
    {
      value: 'unlimited',
      label: budgetName(null),
      names: [msg('typed-unlimited')],
      filler: [msg('typed-filler.ego')],
    },
  ],
};

/** Case, width and the kind of kana make no difference. */
const folded = (text: string): string =>
  toHiragana(text.normalize('NFKC').toLowerCase(), { passRomaji: true });

const SIGNS = /[^\p{L}\p{N}∞]/gu;

const plain = (text: string): string => folded(text).replace(SIGNS, '');

/** In every language, longest first. */
const spellings = (messages: MessageRef[]): string[] =>
  catalogue.languages
    .flatMap((language) =>
      messages.flatMap((message) => catalogue.in(language)(message).split(',')),
    )
    .map(plain)
    .sort((a, b) => b.length - a.length);

const spellingsOf = ({ label, names }: Candidate): string[] => spellings([label, ...names]);

/** A Latin letter or two could begin too many other words. */
const canShorten = (text: string): boolean => !/^[a-z]{0,2}$|\d/.test(text);

/**
 * The one value whose names make up the whole text, as in "S1", "red" or "S1 Red", or else the one
 * whose name begins with it.
 */
export function readTyped(option: string, typed: string): string | undefined {
  const text = plain(typed);
  // With the signs gone, "11", "1.1", "-1" and ">1" would all pass for 1.
  if (/\d.*\d/.test(text) || /^\W*[\p{Dash}.<>]\s*\d/u.test(folded(typed))) return undefined;
  const candidates = CANDIDATES[option] ?? [];
  const whole = candidates.filter((candidate) => {
    const names = spellingsOf(candidate);
    const words = [...names, ...spellings(candidate.filler ?? [])].sort(
      (a, b) => b.length - a.length,
    );
    const found: string[] = text.match(new RegExp(words.join('|'), 'g')) ?? [];
    return found.join('') === text && found.some((word) => names.includes(word));
  });
  const [only, another] =
    whole.length === 0 && canShorten(text)
      ? candidates.filter(({ names }) => spellings(names).some((name) => name.startsWith(text)))
      : whole;
  return another ? undefined : only?.value;
}

export const suggest = (option: string, options: Options, t: Translator): Suggestion[] =>
  (CANDIDATES[option] ?? [])
    .filter((candidate) =>
      spellingsOf(candidate).some((name) => name.includes(plain(String(options[option] ?? '')))),
    )
    .map(({ label, value }) => ({ label: t(label), value }));

/** Finds any of the words, with spaces or hyphens inside. A Latin one must be a whole word. */
function wordsPattern(words: string[]): RegExp {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => Array.from(word).join('[ -]?'));
  return new RegExp(`(?<![a-z])(?:${patterns.join('|')})(?![a-z])`, 'g');
}

/** A deck's text in the terms that `readDeck` knows: "S1" for any name of that card, and 0 for empty. */
export function withCardNames(typed: string): string {
  if (spellings([msg('typed-none')]).includes(plain(typed))) return '0';
  const cards = new Map(
    SKILLS.flatMap((card) => spellings(namesOf(card)).map((name) => [name, card])),
  );
  return folded(typed)
    .replace(wordsPattern([...cards.keys()]), (name) => ` ${cards.get(plain(name)) ?? name} `)
    .replace(wordsPattern(spellings([msg('typed-skill')])), ' S')
    .replace(wordsPattern(spellings([msg('typed-filler.deck')])), ' ');
}
