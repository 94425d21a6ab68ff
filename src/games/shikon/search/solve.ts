import { cellsHolding, freeCells, pieceAt, TAINTED, type Board } from '../rules/board.ts';
import { COURAGE, EMPTY, FRIENDSHIP, isSpirit, kindOf } from '../rules/pieces.ts';
import { areaOf, spawnCellsOf, raises } from '../rules/spirits.ts';
import { after, afterAll, outcomeOf, type Step } from '../rules/steps.ts';
import { Beam, type Breadth } from './beam.ts';
import { fusionPlans } from './fusion-plans.ts';
import { evaluate } from './evaluate.ts';

interface Node {
  board: Board;
  parent: Node | undefined;
  steps: Step[];
}

export interface SearchLimits extends Breadth {
  /** The longest line worth finding. */
  moves: number;
}

/** The search's budget of positions, per unit of width. Only a board full of spirits reaches it. */
const NODES_PER_WIDTH = 5000;
/** Positions looked at after one fusion or carry: enough to trigger four spirits in every order. */
const NODES_PER_PLAN = 65;

function purifiesOrRaises(board: Board, from: number, centre: number): boolean {
  const spirit = pieceAt(board, from);
  for (const cell of areaOf(board, spirit, centre)) {
    if (board.ground[cell] === TAINTED) return true;
    if (cell !== from && raises(spirit, pieceAt(board, cell))) return true;
  }
  return false;
}

/** Whether a trigger is worth trying. Those that ward or spawn always are, since they pay off later. */
const isUseful = (board: Board, cell: number): boolean =>
  purifiesOrRaises(board, cell, cell) ||
  (kindOf(pieceAt(board, cell)) !== COURAGE && kindOf(pieceAt(board, cell)) !== FRIENDSHIP);

/**
 * A beam search. One edge is a whole fusion or carry, which may take several moves, so positions are
 * kept in a layer for each number of moves and compared only within it.
 */
class Search {
  private readonly layers: Beam<Node>[] = [];
  private limit: number;
  private nodes = 0;
  private won: Node | undefined;

  constructor(
    private readonly start: Board,
    private readonly limits: SearchLimits,
  ) {
    this.limit = start.moves + limits.moves;
  }

  run(): Step[] | undefined {
    const budget = this.limits.width * NODES_PER_WIDTH;
    this.visit({ board: this.start, parent: undefined, steps: [] }, NODES_PER_PLAN);
    for (let moves = this.start.moves; moves < this.limit; moves++) {
      const layer = this.layers[moves - this.start.moves];
      for (const node of layer?.take(({ board }) => !outcomeOf(board)) ?? []) {
        if (moves < this.limit && this.nodes < budget) this.expand(node);
      }
    }
    if (!this.won) return undefined;
    const line: Step[] = [];
    for (let node: Node | undefined = this.won; node; node = node.parent) {
      line.unshift(...node.steps);
    }
    return line;
  }

  private expand(node: Node): void {
    const { board } = node;
    const spirits = cellsHolding(board, isSpirit);
    for (const from of spirits) this.carry(node, from, spirits);
    for (const { steps, board: next } of fusionPlans(board, this.limit - board.moves)) {
      this.visit({ board: next, parent: node, steps }, this.nodes + NODES_PER_PLAN);
    }
  }

  /** A spirit is only carried to be triggered or raised at once: any other carry can wait. */
  private carry(parent: Node, from: number, spirits: number[]): void {
    const { board } = parent;
    const spirit = pieceAt(board, from);
    const raisers = spirits.filter((cell) => cell !== from && raises(pieceAt(board, cell), spirit));
    for (const to of freeCells(board)) {
      const centres = raisers.filter((cell) =>
        areaOf(board, pieceAt(board, cell), cell).includes(to),
      );
      if (spawnCellsOf(board, spirit, to).length > 0 || purifiesOrRaises(board, from, to))
        centres.push(to);
      if (centres.length === 0) continue;
      const node = { board: after(board, { from, to }), parent, steps: [{ from, to }] };
      for (const cell of centres) this.trigger(node, cell, this.nodes + NODES_PER_PLAN);
    }
  }

  private trigger(parent: Node, from: number, until: number): void {
    const { board } = parent;
    if (!isSpirit(pieceAt(board, from)) || !isUseful(board, from)) return;
    this.visit({ board: after(board, { from }), parent, steps: [{ from }] }, until);
  }

  /** Adds a position to its layer, and also those that triggers lead to, since they take no move. */
  private visit(node: Node, until: number): void {
    const { board } = node;
    if (board.moves > this.limit) return;
    this.nodes++;
    if (!board.ground.includes(TAINTED)) {
      this.won = node;
      this.limit = board.moves - 1;
      return;
    }
    if (board.moves < this.limit) {
      const layer = (this.layers[board.moves - this.start.moves] ??= new Beam(this.limits));
      layer.add(node, evaluate(board));
    }
    for (let cell = 0; cell < board.pieces.length && this.nodes < until; cell++) {
      if (board.pieces[cell] !== EMPTY) this.trigger(node, cell, until);
    }
  }
}

/** Drops any run of steps that the win does not need. */
function trimmed(board: Board, line: Step[]): Step[] {
  for (let first = 0; first < line.length; first++) {
    for (let count = line.length - first; count > 0; count--) {
      const shorter = line.toSpliced(first, count);
      const end = afterAll(board, shorter);
      if (end && outcomeOf(end) === 'purified') return trimmed(board, shorter);
    }
  }
  return line;
}

/** The shortest winning line found, which is not always the shortest there is. */
export function solve(board: Board, limits: SearchLimits): Step[] | undefined {
  const line = new Search(board, limits).run();
  return line && trimmed(board, line);
}
