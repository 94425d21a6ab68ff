import { pack } from '../rules/positions.ts';
import {
  draws,
  DEFEND_CHANCE,
  egoAfter,
  FULL_POTENCY,
  positionAt,
  resolve,
  type Move,
  type Position,
} from '../rules/turn.ts';
import { bestMove } from './solver.ts';

interface Outlook {
  /** The chances that this cycle ends in a Kōzan, and in one of five coins. */
  kozan: number;
  full: number;
  /** The uses of EGO that it takes on average, which is why a surer Kōzan can be worth less. */
  spent: number;
}

/** After `move`, the coach plays out the cycle. */
export function outlookOf(
  position: Position,
  move: Move,
  known = new Map<string, Outlook>(),
): Outlook {
  const total = { kozan: 0, full: 0, spent: Number(move === 'ego') };
  const add = ({ kozan, full, spent }: Outlook, chance: number): void => {
    total.kozan += kozan * chance;
    total.full += full * chance;
    total.spent += spent * chance;
  };
  for (const heads of [true, false]) {
    const side = heads ? DEFEND_CHANCE : 1 - DEFEND_CHANCE;
    const { endsCycle, flips, next } = resolve(position, move, heads);
    if (endsCycle || position.turns === 1) {
      add({ kozan: Number(flips > 0), full: Number(flips === FULL_POTENCY), spent: 0 }, side);
      continue;
    }
    for (const { situation, chance } of draws(next)) {
      const later = positionAt(situation, position.turns - 1, egoAfter(position.ego, move));
      const key = pack(later);
      const outlook = known.get(key) ?? outlookOf(later, bestMove(later), known);
      known.set(key, outlook);
      add(outlook, side * chance);
    }
  }
  return total;
}
