import { hash } from 'node:crypto';
import seedrandom from 'seedrandom';
import { at } from './lists.ts';

export interface Stream {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** Both ends included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** The rolls for one purpose, such as `stream(seed, 'floor', 3)`. No other purpose shifts them. */
export function stream(seed: string, ...purpose: (string | number)[]): Stream {
  // Hashed, because seedrandom gives correlated streams for similar keys.
  const key = hash('sha256', JSON.stringify([seed, ...purpose]), 'base64');
  const next = seedrandom.alea(key);
  const int = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    next,
    int,
    chance: (probability) => next() < probability,
    pick: (items) => at(items, int(0, items.length - 1)),
    shuffled(items) {
      const order = [...items];
      for (let i = order.length - 1; i > 0; i--) {
        const j = int(0, i);
        [order[i], order[j]] = [at(order, j), at(order, i)];
      }
      return order;
    },
  };
}
