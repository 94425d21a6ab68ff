import { at } from '../../../engine/lists.ts';
import type { Button, Field, Form, Screen } from '../../../engine/screen.ts';
import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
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

const heading = (t: Translator, id: DealId): string =>
  `${SIN_LOOKS[sinOf(id)].emoji} ${t('deal-heading', { deal: nameOf(id), sin: sinName(sinOf(id)) })}`;

const clauses = (t: Translator, run: Run, id: DealId): string =>
  t('deal-clauses', { gain: clauseOf(run, id, 'gain'), price: clauseOf(run, id, 'price') });

export const offerText = (t: Translator, run: Run, { deals }: Offer): string =>
  lines(...deals.map((id) => `**${heading(t, id)}**\n${clauses(t, run, id)}`));

const signLabel = (t: Translator, id: DealId): string => t('sign', { deal: nameOf(id) });

/** The modal has the tempter's words. These answer without it, since a phone may not open it. */
export const answerButtons = (t: Translator, { kind, deals }: Offer): Button[] => [
  ...deals.map((id): Button => ({
    label: signLabel(t, id),
    style: 'success',
    action: { kind: 'move', move: signing(id) },
  })),
  { label: t('read', { contracts: deals.length }), emoji: '✒️', action: { kind: 'form' } },
  // Fourth, or its second tap would land on Give up.
  ...(kind === 'level'
    ? [{ label: t('refuse'), action: { kind: 'move', move: REFUSE } as const }]
    : []),
];

export function formOf(run: Run, { t }: Display): Form | undefined {
  if (!run.offer) return undefined;
  const { kind, deals } = run.offer;
  const contracts = deals.map(
    (id) => `**${heading(t, id)}**\n*${t(clauseOf(run, id, 'lure'))}*\n\n${clauses(t, run, id)}`,
  );
  if (kind === 'floor') {
    return {
      title: t('toll-title', { depth: run.depth }),
      paragraphs: [...contracts, t('toll-note')],
      submit: { move: signing(at(deals, 0)) },
    };
  }
  return {
    title: t('offers-title', { level: run.hero.level }),
    paragraphs: contracts,
    submit: {
      label: t('offers-answer'),
      choices: [
        ...deals.map((id) => ({ label: signLabel(t, id), move: signing(id) })),
        { label: t('refuse'), description: t('refuse-note'), move: REFUSE },
      ],
    },
  };
}

export const heldFields = (t: Translator, run: Run): Field[] =>
  run.signed.map(({ id, kind, depth, foreclosed }) => ({
    name: t(foreclosed ? 'deals-foreclosed' : `deals-${kind}`, {
      heading: heading(t, id),
      depth,
    }),
    text: clauses(t, run, id),
  }));

export const dealsScreen = (t: Translator, run: Run): Screen => ({
  title: t('deals-title'),
  body: t('deals-count', { deals: run.signed.length }),
  fields: [
    ...heldFields(t, run),
    ...dealsAhead(run).map((id, i) => ({
      name: t('deals-ahead', { heading: heading(t, id), depth: run.depth + i + 1 }),
      text: clauses(t, run, id),
    })),
  ],
  colour: INK,
  rows: [],
});
