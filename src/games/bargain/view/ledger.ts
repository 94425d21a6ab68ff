import { sum } from '../../../engine/lists.ts';
import type { Field } from '../../../engine/screen.ts';
import { lines, small } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { GAINS, PRICES, totalOf } from '../rules/ledger.ts';
import type { Entry, Run } from '../rules/run.ts';
import { nameOf } from '../words/names.ts';
import { TILES } from './tiles.ts';

/** The deal that struck the last blow, or else the one that added most to it. */
export function undoingOf(run: Run): DealId | undefined {
  if (!run.killer) return undefined;
  const last = run.events.findLast((event) => event.type === 'hurt');
  const held = run.signed.map(({ id }) => id);
  const blamed = held.filter((id) => last?.deals.includes(id) && totalOf(run, id, ['bled']) > 0);
  return held.find((id) => id === run.killer) ?? blamed[0];
}

/** A line a deal: what it gave, and what it cost. */
export function ledgerField(t: Translator, run: Run): Field {
  const undoing = undoingOf(run);
  const page = (id: DealId, entries: readonly Entry[]): string =>
    entries
      .map((entry) => ({ entry, amount: totalOf(run, id, [entry]) }))
      .flatMap(({ entry, amount }) => (amount > 0 ? t(`ledger-${entry}`, { amount }) : []))
      .join(', ') || t('ledger-nothing');
  return {
    name: t('ledger'),
    text: lines(
      ...run.signed.map(({ id }) => {
        const line = `${t(nameOf(id))}: ${page(id, GAINS)} / ${page(id, PRICES)}`;
        return id === undoing ? `${TILES.grave} **${line}**` : small(line);
      }),
    ),
  };
}

/** It names no deal and no sin, which would give the seed away. */
export function storyOf(t: Translator, run: Run): string | undefined {
  if (!run.ledger) return undefined;
  const total = (entry: Entry): number =>
    sum(run.signed.map(({ id }) => totalOf(run, id, [entry])));
  return t('story', {
    deals: run.signed.length,
    dealt: total('dealt'),
    healed: total('healed'),
    bled: total('bled'),
    end: undoingOf(run) ? 'undone' : run.fate,
  });
}
