import { at } from '../../../core/lists.ts';
import type { Button, Field, Form, Screen } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import type { Display } from '../../../core/view.ts';
import type { Words } from '../../../core/words.ts';
import { sinOf, type DealId, type Sin } from '../deals/ids.ts';
import { REFUSE, signing } from '../rules/play.ts';
import type { Offer, Run } from '../rules/run.ts';
import { clauseOf, nameOf, sinName } from '../words/names.ts';
import { dealsAhead } from './status.ts';

export const SIN_LOOKS: Record<Sin, { emoji: string; colour: number }> = {
  pride: { emoji: '🦚', colour: 0x8e5bd9 },
  greed: { emoji: '💰', colour: 0xe0b020 },
  lust: { emoji: '💋', colour: 0xe0559a },
  envy: { emoji: '🐍', colour: 0x3fa55b },
  gluttony: { emoji: '🍖', colour: 0xe07b28 },
  wrath: { emoji: '💢', colour: 0xd83c3e },
  sloth: { emoji: '🦥', colour: 0x5b93d9 },
};

export const INK = 0x9b2335;

const heading = (words: Words, id: DealId): string =>
  `${SIN_LOOKS[sinOf(id)].emoji} ${words.say('deal-heading', { deal: nameOf(id), sin: sinName(sinOf(id)) })}`;

const clauses = (words: Words, run: Run, id: DealId): string =>
  words.say('deal-clauses', { gain: clauseOf(run, id, 'gain'), price: clauseOf(run, id, 'price') });

export const offerText = (words: Words, run: Run, { deals }: Offer): string =>
  lines(...deals.map((id) => `**${heading(words, id)}**\n${clauses(words, run, id)}`));

const signLabel = (words: Words, id: DealId): string => words.say('sign', { deal: nameOf(id) });

/** The modal has the tempter's words. These answer without it, since a phone may not open it. */
export const answerButtons = (words: Words, { kind, deals }: Offer): Button[] => [
  ...deals.map((id): Button => ({
    label: signLabel(words, id),
    style: 'success',
    action: { kind: 'move', move: signing(id) },
  })),
  { label: words.say('read', { contracts: deals.length }), emoji: '✒️', action: { kind: 'form' } },
  // Fourth, or its second tap would land on Give up.
  ...(kind === 'level'
    ? [{ label: words.say('refuse'), action: { kind: 'move', move: REFUSE } as const }]
    : []),
];

export function formOf(run: Run, { words }: Display): Form | undefined {
  if (!run.offer) return undefined;
  const { kind, deals } = run.offer;
  const contracts = deals.map(
    (id) =>
      `**${heading(words, id)}**\n*${words.say(clauseOf(run, id, 'lure'))}*\n\n${clauses(words, run, id)}`,
  );
  if (kind === 'floor') {
    return {
      title: words.say('toll-title', { depth: run.depth }),
      paragraphs: [...contracts, words.say('toll-note')],
      submit: { move: signing(at(deals, 0)) },
    };
  }
  return {
    title: words.say('offers-title', { level: run.hero.level }),
    paragraphs: contracts,
    submit: {
      label: words.say('offers-answer'),
      choices: [
        ...deals.map((id) => ({ label: signLabel(words, id), move: signing(id) })),
        { label: words.say('refuse'), description: words.say('refuse-note'), move: REFUSE },
      ],
    },
  };
}

export const heldFields = (words: Words, run: Run): Field[] =>
  run.signed.map(({ id, kind, depth, foreclosed }) => ({
    name: words.say(foreclosed ? 'deals-foreclosed' : `deals-${kind}`, {
      heading: heading(words, id),
      depth,
    }),
    text: clauses(words, run, id),
  }));

export const dealsScreen = (words: Words, run: Run): Screen => ({
  title: words.say('deals-title'),
  body: words.say('deals-count', { deals: run.signed.length }),
  fields: [
    ...heldFields(words, run),
    ...dealsAhead(run).map((id, i) => ({
      name: words.say('deals-ahead', { heading: heading(words, id), depth: run.depth + i + 1 }),
      text: clauses(words, run, id),
    })),
  ],
  colour: INK,
  rows: [],
});
