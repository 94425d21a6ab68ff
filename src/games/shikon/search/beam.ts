import { TAINTED, type Board } from '../rules/board.ts';

export interface Breadth {
  /** Positions kept. */
  width: number;
  /** How many of those may hold the same pieces, wherever they stand. */
  perPieceSet: number;
}

/** The most positions kept that have both the same pieces and the same aura. */
const ALIKE = 2;

/** A hash of which pieces there are, wherever they stand. Positions alike in that follow much the same plan. */
function hashOfPieces({ pieces }: Board): number {
  let hash = 0;
  for (const piece of pieces) {
    const mixed = Math.imul(piece, 0x9e3779b1);
    hash = (hash + (mixed ^ (mixed >>> 15))) | 0;
  }
  return hash;
}

function hashOfAura({ ground }: Board): number {
  let hash = 0;
  for (const each of ground) hash = (Math.imul(hash, 31) + (each === TAINTED ? 1 : 0)) | 0;
  return hash;
}

/** The best few of many positions, chosen so that no one plan crowds out the others. */
export class Beam<Item extends { board: Board }> {
  /** By `hashOfPieces`, best first. */
  private readonly byPieces = new Map<number, { item: Item; score: number; aura: number }[]>();

  constructor(private readonly breadth: Breadth) {}

  add(item: Item, score: number): void {
    const { perPieceSet } = this.breadth;
    const key = hashOfPieces(item.board);
    const rivals = this.byPieces.get(key) ?? [];
    if (score <= (rivals[perPieceSet - 1]?.score ?? -Infinity)) return;
    const aura = hashOfAura(item.board);
    const alike = rivals.filter((other) => other.aura === aura);
    // An equal score nearly always means the same position, reached in another order.
    if (alike.some((other) => other.score === score)) return;
    const weakest = alike[ALIKE - 1];
    if (weakest && weakest.score > score) return;
    const kept = [...rivals.filter((other) => other !== weakest), { item, score, aura }];
    this.byPieces.set(key, kept.sort((a, b) => b.score - a.score).slice(0, perPieceSet));
  }

  /** Empties the beam, and gives its best positions that are still `alive`. */
  take(alive: (item: Item) => boolean): Item[] {
    const entries = [...this.byPieces.values()].flat().sort((a, b) => b.score - a.score);
    this.byPieces.clear();
    return entries
      .map(({ item }) => item)
      .filter(alive)
      .slice(0, this.breadth.width);
  }
}
