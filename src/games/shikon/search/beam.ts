import { TAINTED, type Board } from '../rules/board.ts';

export interface Breadth {
  /** Positions kept. */
  width: number;
  /** How many of those may have the same stock. */
  perStock: number;
}

/** Of positions with the same stock and the same aura, more than this add little. */
const ALIKE = 2;

/** A hash of which pieces there are, wherever they stand. One stock is roughly one plan. */
function stockOf({ pieces }: Board): number {
  let hash = 0;
  for (const piece of pieces) {
    const mixed = Math.imul(piece, 0x9e3779b1);
    hash = (hash + (mixed ^ (mixed >>> 15))) | 0;
  }
  return hash;
}

function auraOf({ ground }: Board): number {
  let hash = 0;
  for (const each of ground) hash = (Math.imul(hash, 31) + (each === TAINTED ? 1 : 0)) | 0;
  return hash;
}

/** The best few of many positions, chosen so that no one plan crowds out the others. */
export class Beam<Item extends { board: Board }> {
  /** By stock, best first. */
  private readonly shelves = new Map<number, { item: Item; score: number; aura: number }[]>();

  constructor(private readonly breadth: Breadth) {}

  add(item: Item, score: number): void {
    const { perStock } = this.breadth;
    const stock = stockOf(item.board);
    const shelf = this.shelves.get(stock) ?? [];
    if (score <= (shelf[perStock - 1]?.score ?? -Infinity)) return;
    const aura = auraOf(item.board);
    const alike = shelf.filter((other) => other.aura === aura);
    // An equal score nearly always means the same position, reached in another order.
    if (alike.some((other) => other.score === score)) return;
    const weakest = alike[ALIKE - 1];
    if (weakest && weakest.score > score) return;
    const kept = [...shelf.filter((other) => other !== weakest), { item, score, aura }];
    this.shelves.set(stock, kept.sort((a, b) => b.score - a.score).slice(0, perStock));
  }

  /** Empties the beam. */
  take(alive: (item: Item) => boolean): Item[] {
    const entries = [...this.shelves.values()].flat().sort((a, b) => b.score - a.score);
    this.shelves.clear();
    return entries
      .map(({ item }) => item)
      .filter(alive)
      .slice(0, this.breadth.width);
  }
}
