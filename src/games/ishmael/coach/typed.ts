import { range } from '../../../engine/lists.ts';
import type { Options, Suggestion } from '../../../engine/options.ts';
import { msg, verbatim, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { COLOUR, MAX_EGO, SKILLS, SUITS, type Skill } from '../rules/turn.ts';
import { catalogue } from '../words/index.ts';
import { budgetName, skillName, suitName } from '../words/names.ts';

// What a player might type for each of /coach's options, in any language that the game speaks.

export interface Candidate {
  value: string;
  label: MessageRef;
  /** Other names, as ids of messages or as they stand. */
  names: MessageRef[];
}

const namesOf = (card: Skill): MessageRef[] => [
  verbatim(card),
  skillName(card),
  suitName(COLOUR[card]),
  msg(`suit-${COLOUR[card]}.name`),
];

const CARDS = SKILLS.map((card): Candidate => ({
  value: card,
  label: msg('card-name', { card, name: skillName(card), suit: suitName(COLOUR[card]) }),
  names: [...namesOf(card), verbatim(card.slice(1)), msg('typed-skill')],
}));

export const CANDIDATES: Record<string, Candidate[]> = {
  suit: SKILLS.map((card) => ({
    value: COLOUR[card],
    label: msg('suit-name', {
      suit: suitName(COLOUR[card]),
      name: msg(`suit-${COLOUR[card]}.name`),
    }),
    names: namesOf(card),
  })),
  first: CARDS,
  second: CARDS,
  streak: [true, false].map((on) => ({
    value: `${on}`,
    label: msg(`typed-${on}`),
    names: [msg(`typed-${on}.others`), verbatim(`${on}, ${Number(on)}`)],
  })),
  ego: [
    ...range(MAX_EGO + 1).map((ego) => ({
      value: `${ego}`,
      label: budgetName(ego),
      names: [
        verbatim(`${ego}`),
        msg('typed-uses', { ego }),
        ...(ego === 0 ? [msg('typed-none')] : []),
      ],
    })),
    { value: 'unlimited', label: budgetName(null), names: [msg('typed-unlimited')] },
  ],
};

/** Case, width, spaces and signs make no difference. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}∞]/gu, '');

/** A message may list several names, with commas between. */
const spellingsOf = ({ label, names }: Candidate): string[] =>
  catalogue.languages
    .flatMap((language) => {
      const t = catalogue.in(language);
      return [t(label), ...names.flatMap((name) => t(name).split(','))].map(plain);
    })
    .sort((a, b) => b.length - a.length);

/** The one value whose names make up the whole text, as in "S1", "red" or "S1 Red". */
export function readTyped(option: string, typed: string): string | undefined {
  const text = plain(typed);
  const fits = (candidate: Candidate): boolean =>
    spellingsOf(candidate).reduce((rest, name) => rest.replace(name, ''), text) === '';
  const [only, another] = (CANDIDATES[option] ?? []).filter(fits);
  return another || typed.trim().startsWith('-') ? undefined : only?.value;
}

export const suggest = (option: string, options: Options, t: Translator): Suggestion[] =>
  (CANDIDATES[option] ?? [])
    .filter((candidate) =>
      spellingsOf(candidate).some((name) => name.includes(plain(String(options[option] ?? '')))),
    )
    .map(({ label, value }) => ({ label: t(label), value }));

/** A deck's text with each skill's or suit's name as its card, and any word for empty as 0. */
export function withCardNames(typed: string): string {
  const said = (name: MessageRef): string[] =>
    catalogue.languages.map((language) =>
      catalogue.in(language)(name).normalize('NFKC').toLowerCase(),
    );
  if (said(msg('typed-none')).some((names) => names.split(',').map(plain).includes(plain(typed))))
    return '0';
  const names = SKILLS.flatMap((card) =>
    namesOf(card)
      .slice(1)
      .flatMap(said)
      .map((name) => ({ card, name })),
  );
  return names
    .filter(({ name }) => !SUITS.some((suit) => suit === name))
    .sort((a, b) => b.name.length - a.name.length)
    .reduce(
      (text, { card, name }) => text.replaceAll(name, ` ${card} `),
      typed.normalize('NFKC').toLowerCase(),
    );
}
