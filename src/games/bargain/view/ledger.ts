import { sum } from '../../../engine/lists.ts';
import { lines } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { undoingOf } from '../rules/events.ts';
import { GAINS, PRICES, totalOf, type Account, type Entry, type Ledger } from '../rules/ledger.ts';
import type { Run } from '../rules/run.ts';
import { nameOf } from '../words/names.ts';
import { sentences } from './phrases.ts';
import { TILES } from './tiles.ts';

/** "dealt 14 damage and took 5 health", over all of these accounts. */
function entriesText(t: Translator, ledger: Ledger, accounts: Account[], entries: Entry[]): string {
  const parts = entries.flatMap((entry) => {
    const amount = sum(accounts.map((account) => totalOf(ledger, account, [entry])));
    return amount > 0 ? t(`ledger-${entry}`, { amount }) : [];
  });
  return parts.length > 0 ? t.allOf(parts) : t('ledger-nothing');
}

/** A line for each deal on what it gave and took, and one for everything else. */
export function ledgerText(t: Translator, run: Run, ledger: Ledger): string {
  const dealLines = run.signed.map(({ id }) => {
    const entries = entriesText(t, ledger, [id], [...GAINS, ...PRICES]);
    const line = t('ledger-deal', { deal: nameOf(id), entries });
    return id === undoingOf(run) ? `${TILES.grave} ${line}` : line;
  });
  const others = (['enemies', 'terrain', 'stairs'] as const).map((account) => {
    const amount = totalOf(ledger, account, ['bled', 'healed']);
    return amount > 0 && t(`ledger-${account}`, { amount });
  });
  return lines(t('ledger'), ...dealLines, others.some(Boolean) && sentences(t, others));
}

/** For a share card. It names no deal and no sin, which would give the seed away. */
export function ledgerSummary(t: Translator, run: Run, ledger: Ledger): string {
  const deals = run.signed.map(({ id }) => id);
  const entries = entriesText(t, ledger, deals, ['dealt', 'prevented', 'healed', 'bled']);
  return t('card-ledger', {
    deals: deals.length,
    entries,
    end: undoingOf(run) ? 'undone' : run.fate,
  });
}
