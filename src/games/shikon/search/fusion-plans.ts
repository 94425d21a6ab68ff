import {
  beside,
  cellsHolding,
  freeCells,
  isFree,
  pieceAt,
  soulsOn,
  type Board,
} from '../rules/board.ts';
import {
  countIn,
  HARMONY,
  isSoul,
  KINDS,
  ONE_OF_EACH,
  SOUL_KINDS,
  spiritOf,
  countsOf,
  TOP_FUSED_LEVEL,
  type Kind,
  type SoulCounts,
} from '../rules/pieces.ts';
import { afterAll, isThreatened, connectedSouls, type Step } from '../rules/steps.ts';

/** A few moves that end in a fusion, and the board after them. */
interface FusionPlan {
  steps: Step[];
  board: Board;
}

/** The connected clumps of souls that could go into one kind of spirit. A mask has a bit for each clump. */
interface Clumps {
  counts: SoulCounts[];
  /** For each cell, a mask of the clump that it is in, and of those that it is beside. */
  within: number[];
  touching: number[];
}

/** Where to drop souls, the site of the fusion first, and the clumps that this joins up. */
interface Layout {
  drops: number[];
  mask: number;
}

function clumpsOf(board: Board, kind: Kind, souls: number[]): Clumps {
  const within = board.pieces.map(() => 0);
  const touching = within.slice();
  const counts: SoulCounts[] = [];
  for (const start of souls) {
    if (within[start] !== 0 || (kind !== HARMONY && board.pieces[start] !== kind)) continue;
    const bit = 1 << counts.length;
    let total = 0;
    for (const cell of connectedSouls(board, start, -1, kind === HARMONY ? undefined : kind)) {
      total += countsOf(pieceAt(board, cell));
      within[cell] = bit;
      for (const next of beside(board, cell)) touching[next] = (touching[next] ?? 0) | bit;
    }
    counts.push(total);
  }
  return { counts, within, touching };
}

function countsInClumps({ counts }: Clumps, mask: number): SoulCounts {
  let total = 0;
  for (let left = mask; left !== 0; left &= left - 1) {
    total += counts[31 - Math.clz32(left & -left)] ?? 0;
  }
  return total;
}

/** The number of souls of all kinds: the multiplication sums the four bytes into the top one. */
const sizeOf = (total: SoulCounts): number => Math.imul(total, ONE_OF_EACH) >>> 24;

/** The souls still to bring once these clumps are joined, or 0 if they hold too many of a kind. */
function lacking(clumps: Clumps, mask: number, recipe: SoulCounts): number {
  const rest = recipe - countsInClumps(clumps, mask);
  // A kind that is over the recipe makes its byte negative, which sets that byte's top bit.
  return (rest & 0x80808080) === 0 ? sizeOf(rest) : 0;
}

/** Whether a soul dropped here, before the last one, would make three of a kind too soon. */
function fusesEarly(board: Board, clumps: Clumps, drops: number[], cell: number): boolean {
  let size = 1 + sizeOf(countsInClumps(clumps, clumps.touching[cell] ?? 0));
  for (const next of beside(board, cell)) {
    if (drops.indexOf(next) < 1) continue;
    size += 1 + sizeOf(countsInClumps(clumps, clumps.touching[next] ?? 0));
    for (const far of beside(board, next)) if (drops.indexOf(far) > 0) size++;
  }
  return size >= 3;
}

/** Grows a group out from `site`, each time taking the cell that joins up the most souls. */
function layOut(
  board: Board,
  kind: Kind,
  clumps: Clumps,
  recipe: SoulCounts,
  site: number,
  souls: number[],
): Layout | undefined {
  const drops = [site];
  let mask = clumps.touching[site] ?? 0;
  for (;;) {
    const needed = lacking(clumps, mask, recipe);
    if (needed <= drops.length) return needed === drops.length ? { drops, mask } : undefined;
    let best = -1;
    let bestCost = Infinity;
    const group = drops.slice();
    for (const soul of souls) if (((clumps.within[soul] ?? 0) & mask) !== 0) group.push(soul);
    for (const member of group) {
      for (const cell of beside(board, member)) {
        if (!isFree(board, cell) || drops.includes(cell)) continue;
        const left = lacking(clumps, mask | (clumps.touching[cell] ?? 0), recipe);
        if (left <= drops.length || left >= bestCost) continue;
        if (kind !== HARMONY && fusesEarly(board, clumps, drops, cell)) continue;
        const cost = left + (isThreatened(board, cell) ? 0.5 : 0);
        if (cost < bestCost) [best, bestCost] = [cell, cost];
      }
    }
    if (best < 0) return undefined;
    drops.push(best);
    mask |= clumps.touching[best] ?? 0;
  }
}

function stepsFor(
  board: Board,
  clumps: Clumps,
  recipe: SoulCounts,
  { drops, mask }: Layout,
  souls: number[],
): Step[] {
  let wanted = recipe - countsInClumps(clumps, mask);
  const steps: Step[] = [];
  for (const from of souls) {
    const soul = pieceAt(board, from) as Kind;
    if (((clumps.within[from] ?? 0) & mask) !== 0 || countIn(wanted, soul) === 0) continue;
    wanted -= countsOf(soul);
    steps.push({ from, to: drops[(steps.length + 1) % drops.length] });
  }
  return steps;
}

/** Low for a soul that the next spread would destroy, and high for one that is beside other souls. */
function costOfMoving(board: Board, cell: number): number {
  let score = isThreatened(board, cell) ? -3 : 0;
  for (const next of beside(board, cell)) {
    if (isSoul(pieceAt(board, next))) score += board.pieces[next] === board.pieces[cell] ? 2 : 1;
  }
  return score;
}

/**
 * For every spirit that the souls allow, the quickest ways found to fuse it in at most `limit`
 * moves. Slower ways are left out: one more move carries the spirit anywhere.
 */
export function fusionPlans(board: Board, limit: number): FusionPlan[] {
  const souls = cellsHolding(board, isSoul)
    .map((cell) => ({ cell, order: costOfMoving(board, cell) }))
    .sort((a, b) => a.order - b.order)
    .map(({ cell }) => cell);
  const available = soulsOn(board);
  const sites = freeCells(board);
  const found: FusionPlan[] = [];

  for (const kind of KINDS) {
    const levels =
      kind === HARMONY
        ? Math.min(...SOUL_KINDS.map((each) => countIn(available, each)))
        : countIn(available, kind) - 2;
    if (levels < 1) continue;
    const clumps = clumpsOf(board, kind, souls);
    const near = sites.filter(
      (site) => clumps.touching[site] || beside(board, site).some((cell) => clumps.touching[cell]),
    );
    for (let level = 1; level <= Math.min(levels, TOP_FUSED_LEVEL); level++) {
      const recipe = kind === HARMONY ? level * ONE_OF_EACH : (level + 2) * countsOf(kind);
      const layouts: Layout[] = [];
      for (const site of near) {
        const layout = layOut(board, kind, clumps, recipe, site, souls);
        if (layout && layout.drops.length <= limit) layouts.push(layout);
      }
      let quickest = Infinity;
      for (const layout of layouts.sort((a, b) => a.drops.length - b.drops.length)) {
        if (layout.drops.length > quickest) break;
        const steps = stepsFor(board, clumps, recipe, layout, souls);
        const next = afterAll(board, steps);
        if (next?.pieces[layout.drops[0] ?? -1] !== spiritOf(kind, level)) continue;
        quickest = steps.length;
        found.push({ steps, board: next });
      }
    }
  }
  return found;
}
