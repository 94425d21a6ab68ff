import { cellsHolding, freeCells, pieceAt, TAINTED, type Board } from './board.ts';
import { gatherings } from './gathering.ts';
import { outlook } from './outlook.ts';
import { COURAGE, FRIENDSHIP, isSpirit, kindOf, type Piece } from './pieces.ts';
import { after, fateOf, type Step } from './rules.ts';
import { areaOf, cradleOf, raises } from './spirits.ts';

interface Node {
  board: Board;
  parent: Node | undefined;
  steps: Step[];
  score: number;
}

export interface Effort {
  /** Positions followed up for each number of moves, which with `moves` bounds the work. */
  width: number;
  /** The longest line worth finding. */
  moves: number;
}

/** Positions with the same aura and spirits are much alike, and must not crowd out the rest. */
const ALIKE = 2;

function purifiesOrRaises(board: Board, spirit: Piece, from: number, centre: number): boolean {
  for (const cell of areaOf(board, spirit, centre)) {
    if (board.ground[cell] === TAINTED) return true;
    if (cell !== from && raises(spirit, pieceAt(board, cell))) return true;
  }
  return false;
}

function hashOf(numbers: readonly number[], least: number): number {
  let hash = 0;
  for (const number of numbers) hash = (Math.imul(hash, 31) + Math.max(number, least)) | 0;
  return hash;
}

function familyOf({ ground, pieces }: Board): number {
  let hash = 0;
  for (const each of ground) hash = (Math.imul(hash, 31) + (each === TAINTED ? 1 : 0)) | 0;
  for (const piece of pieces) if (isSpirit(piece)) hash = (hash + piece ** 4) | 0;
  return hash;
}

/** A beam search whose strides are whole fusions, and which compares positions at equal moves. */
class Search {
  private readonly layers: Node[][] = [];
  private readonly seen = new Set<number>();
  private limit: number;
  private won: Node | undefined;

  constructor(
    private readonly start: Board,
    private readonly effort: Effort,
  ) {
    this.limit = start.moves + effort.moves;
  }

  run(): Step[] | undefined {
    this.offer(this.start, undefined, []);
    for (let moves = this.start.moves; moves < this.limit; moves++) {
      for (const node of this.chosen(moves)) if (moves < this.limit) this.expand(node);
    }
    if (!this.won) return undefined;
    const line: Step[] = [];
    for (let node: Node | undefined = this.won; node; node = node.parent) {
      line.unshift(...node.steps);
    }
    return line;
  }

  private chosen(moves: number): Node[] {
    const families = new Map<number, number>();
    const nodes: Node[] = [];
    const layer = this.layers[moves - this.start.moves] ?? [];
    for (const node of layer.sort((a, b) => b.score - a.score)) {
      if (nodes.length === this.effort.width) break;
      const family = familyOf(node.board);
      const taken = families.get(family) ?? 0;
      if (taken === ALIKE || fateOf(node.board)) continue;
      families.set(family, taken + 1);
      nodes.push(node);
    }
    layer.length = 0;
    return nodes;
  }

  private expand(node: Node): void {
    const { board } = node;
    const spirits = cellsHolding(board, isSpirit);
    for (const from of spirits) {
      const spirit = pieceAt(board, from);
      for (const to of freeCells(board)) {
        const worthwhile =
          purifiesOrRaises(board, spirit, from, to) ||
          cradleOf(board, spirit, to).length > 0 ||
          spirits.some(
            (other) =>
              other !== from &&
              raises(pieceAt(board, other), spirit) &&
              areaOf(board, pieceAt(board, other), other).includes(to),
          );
        if (worthwhile) this.offer(after(board, { from, to }), node, [{ from, to }]);
      }
    }
    for (const { steps, board: next } of gatherings(board, this.limit - board.moves)) {
      this.offer(next, node, steps);
    }
  }

  /** Files a position and, since a trigger takes no turn, all that triggers can make of it. */
  private offer(board: Board, parent: Node | undefined, steps: Step[]): void {
    if (board.moves > this.limit) return;
    const key = (hashOf(board.pieces, 0) ^ Math.imul(hashOf(board.ground, -1), 7919)) + board.moves;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const node = { board, parent, steps, score: 0 };
    if (!board.ground.includes(TAINTED)) {
      this.won = node;
      this.limit = board.moves - 1;
      return;
    }
    if (board.moves < this.limit) {
      node.score = outlook(board);
      (this.layers[board.moves - this.start.moves] ??= []).push(node);
    }
    for (const from of board.shape.cells) {
      const spirit = pieceAt(board, from);
      if (!isSpirit(spirit)) continue;
      const plain = kindOf(spirit) === COURAGE || kindOf(spirit) === FRIENDSHIP;
      if (plain && !purifiesOrRaises(board, spirit, from, from)) continue;
      this.offer(after(board, { from }), node, [{ from }]);
    }
  }
}

/** The shortest winning line found, which is not always the shortest there is. */
export function solve(board: Board, effort: Effort): Step[] | undefined {
  return new Search(board, effort).run();
}
