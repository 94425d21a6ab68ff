import { sum } from '../../../engine/lists.ts';
import { eventsOf, type Cause, type RunEvent } from './events.ts';

interface Told {
  events: readonly RunEvent[];
}

/** Each cause that has an amount, once, with the largest total first. */
export function byCause<Key>(items: { cause: Key; amount: number }[]): [Key, number][] {
  const totals = new Map<Key, number>();
  for (const { cause, amount } of items) totals.set(cause, (totals.get(cause) ?? 0) + amount);
  return [...totals].filter(([, total]) => total > 0).sort(([, a], [, b]) => b - a);
}

export const totalOf = (amounts: [unknown, number][]): number =>
  sum(amounts.map(([, amount]) => amount));

export const healthLostIn = (told: Told): [Cause, number][] =>
  byCause(eventsOf(told, 'hurt', 'costs'));

export const healthGainedIn = (told: Told): [Cause | 'stairs', number][] =>
  byCause(
    eventsOf(told, 'heals', 'reprieves', 'descend').map((event) => ({
      cause: 'cause' in event ? event.cause : ('stairs' as const),
      amount: event.amount,
    })),
  );

/** The most that health was ever down by, while these events went on. */
export function deepestLossIn({ events }: Told): number {
  let [loss, deepest] = [0, 0];
  for (const event of events) {
    const told = { events: [event] };
    loss += totalOf(healthLostIn(told)) - totalOf(healthGainedIn(told));
    deepest = Math.max(deepest, loss);
  }
  return deepest;
}
