import type { Field, Screen } from '../../../engine/screen.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { sinOf, type DealId, type Sin } from '../deals/ids.ts';
import { balanceOf, type Edition } from '../rules/balance.ts';
import { forcedDeals } from '../rules/offers.ts';
import type { Run } from '../rules/run.ts';
import { clauseOf, nameOf, sinName } from '../words/names.ts';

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

export const headingOf = (t: Translator, id: DealId): string =>
  `${SIN_LOOKS[sinOf(id)].emoji} ${t('deal-heading', { deal: nameOf(id), sin: sinName(sinOf(id)) })}`;

export const clausesOf = (t: Translator, edition: Edition, id: DealId): string =>
  t('deal-clauses', { gain: clauseOf(edition, id, 'gain'), price: clauseOf(edition, id, 'price') });

/** The forced deals of the floors below, where the edition tells them. */
export const dealsAhead = (run: Run): DealId[] =>
  balanceOf(run).keepsBooks ? forcedDeals(run).slice(run.depth) : [];

export function dealsPage(t: Translator, run: Run): Screen {
  const field = (id: DealId, message: string, depth: number): Field => ({
    name: t(message, { heading: headingOf(t, id), depth }),
    text: clausesOf(t, run, id),
  });
  return {
    title: t('deals-title'),
    body: t('deals-count', { deals: run.signed.length }),
    fields: [
      ...run.signed.map(({ id, kind, depth, foreclosed }) =>
        field(id, foreclosed ? 'deals-foreclosed' : `deals-${kind}`, depth),
      ),
      ...dealsAhead(run).map((id, i) => field(id, 'deals-ahead', run.depth + i + 1)),
    ],
    colour: INK,
    rows: [],
  };
}
