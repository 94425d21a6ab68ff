import { sum } from '../../../engine/lists.ts';
import type { DealId } from '../deals/ids.ts';

/** Health, maximum health, damage dealt, damage prevented, and times that it helped otherwise. */
export const GAINS = ['healed', 'grown', 'dealt', 'prevented', 'used'] as const;
/** Health, maximum health, damage not dealt, XP, and turns on which it forbade an action. */
export const PRICES = ['bled', 'shrunk', 'blunted', 'xp', 'forbade'] as const;

export type Entry = (typeof GAINS | typeof PRICES)[number];
export type Account = DealId | 'enemies' | 'terrain' | 'stairs';

/** Over all accounts, `healed` less `bled` is the change in the hero's health. */
export type Ledger = Readonly<Partial<Record<Account, Partial<Record<Entry, number>>>>>;

/** A run, which keeps a ledger only while it is replayed for its story. */
interface WithLedger {
  ledger?: Ledger;
}

export function enter(run: WithLedger, account: Account, entry: Entry, amount = 1): void {
  if (!run.ledger || amount <= 0) return;
  const page = run.ledger[account];
  run.ledger = { ...run.ledger, [account]: { ...page, [entry]: (page?.[entry] ?? 0) + amount } };
}

export const totalOf = (ledger: Ledger, account: Account, entries: readonly Entry[]): number =>
  sum(entries.map((entry) => ledger[account]?.[entry] ?? 0));

/**
 * Enters the difference that some deals made to one blow, and returns their total. They are taken
 * away one after another, so two deals are never both credited with the same point of damage.
 */
export function enterShares<Part extends { id: DealId }>(
  run: WithLedger,
  entry: Entry,
  parts: Part[],
  damageWithout: (parts: Part[]) => number,
): number {
  if (!run.ledger) return 0;
  parts.forEach(({ id }, i) => {
    const share = damageWithout(parts.slice(0, i + 1)) - damageWithout(parts.slice(0, i));
    enter(run, id, entry, Math.abs(share));
  });
  return Math.abs(damageWithout(parts) - damageWithout([]));
}
