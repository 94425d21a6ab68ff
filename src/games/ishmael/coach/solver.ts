// Backward induction over the graph. Only the pauses' values are kept: a move's is two look-ups away.
import { at, range, sum } from '../../../engine/lists.ts';
import { latest } from '../../../engine/memoize.ts';
import { rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import {
  DEFEND_CHANCE,
  egoAfter,
  legalMoves,
  MAX_EGO,
  MAX_TURNS,
  MOVES,
  positionAt,
  STANDARD,
  type Move,
  type Position,
} from '../rules/turn.ts';
import { graph, type Graph } from './graph.ts';

/** Moves this close to the best are all correct. */
export const TIE = 1e-9;

type Ego = Position['ego'];

/** What a situation is worth to some player, given what each legal move is worth. */
type Blend = (values: Float64Array, situation: number, turns: number, ego: Ego) => number;

// The hot loops index with `?? 0`: `at` is shared by every kind of list, which makes it far slower.
function edgeValue({ hits, onHeads, onTails }: Graph, edge: number, later: Float64Array): number {
  const heads = later[onHeads[edge] ?? 0] ?? 0;
  const tails = later[onTails[edge] ?? 0] ?? 0;
  return (hits[edge] ?? 0) + DEFEND_CHANCE * heads + (1 - DEFEND_CHANCE) * tails;
}

const keyOf = (turns: number, ego: Ego): number => turns * (MAX_EGO + 2) + (ego ?? MAX_EGO + 1);

/** Few battles are longer than the standard one, and all their layers would take 30 MB more. */
const isLandmark = (turns: number): boolean => turns <= STANDARD.turns || turns % 10 === 0;

/** The hits that one way of playing expects from every pause, filled as far as it is asked. */
class Tables {
  readonly #layers: (Float64Array | undefined)[] = range(keyOf(MAX_TURNS + 1, 0)).map(
    () => undefined,
  );
  /** Each situation's value in the layer that is being filled. */
  #worth?: Float64Array;
  /** Forgotten layers are filled again, as their memory would not go back to the system. */
  #spare: Float64Array[] = [];

  constructor(
    private readonly ruled: Ruled,
    private readonly blend: Blend,
  ) {}

  get bytes(): number {
    return sum(this.#layers.map((layer) => layer?.byteLength ?? 0));
  }

  layer(turns: number, ego: Ego): Float64Array {
    return (this.#layers[keyOf(turns, ego)] ??= this.#fill(turns, ego));
  }

  /** Asks for landmarks alone, so that a second call is free. */
  fillLandmarks(): void {
    const budgets = [null, ...range(MAX_EGO + 1)];
    for (const landmark of range(MAX_TURNS + 1).filter(isLandmark)) {
      for (const ego of budgets) this.layer(landmark, ego);
      for (let turns = landmark - 1; !isLandmark(turns); turns--) {
        for (const ego of budgets) this.#forget(keyOf(turns, ego));
      }
    }
    this.#spare = [];
  }

  #forget(key: number): void {
    const layer = this.#layers[key];
    if (layer) this.#spare.push(layer);
    this.#layers[key] = undefined;
  }

  #fill(turns: number, ego: Ego): Float64Array {
    const edges = graph(this.ruled);
    const { situations, firstDraw, reached, chance } = edges;
    const layer = this.#spare.pop() ?? new Float64Array(firstDraw.length - 1);
    if (turns === 0) return layer.fill(0);

    const later = legalMoves({ ego }).map((move) => this.layer(turns - 1, egoAfter(ego, move)));
    const values = new Float64Array(later.length);
    const worth = (this.#worth ??= new Float64Array(situations.length));
    for (let situation = 0; situation < worth.length; situation++) {
      for (let move = 0; move < values.length; move++) {
        values[move] = edgeValue(edges, situation * MOVES.length + move, later[move] ?? layer);
      }
      worth[situation] = this.blend(values, situation, turns, ego);
    }
    for (let pause = 0, draw = 0; pause < layer.length; pause++) {
      let value = 0;
      for (const end = firstDraw[pause + 1] ?? 0; draw < end; draw++) {
        value += (chance[draw] ?? 0) * (worth[reached[draw] ?? 0] ?? 0);
      }
      layer[pause] = value;
    }
    return layer;
  }
}

const best: Blend = (values) =>
  Math.max(values[0] ?? 0, values[1] ?? 0, values[2] ?? 0, values[3] ?? 0);

const BEST_PLAY = { simple: new Tables({}, best), limbus: new Tables({ rules: 'limbus' }, best) };

const bestPlay = (ruled: Ruled): Tables => BEST_PLAY[rulesetIdOf(ruled)];

/** Fills the layers from which any other is a few turns away, and gives their size in bytes. */
export function fillTables(): number {
  for (const tables of Object.values(BEST_PLAY)) tables.fillLandmarks();
  return sum(Object.values(BEST_PLAY).map(({ bytes }) => bytes));
}

export const par = (turns: number, ego: Ego, ruled: Ruled = {}): number =>
  at(bestPlay(ruled).layer(turns, ego), 0);

/** The index in MOVES of the move that `bestMove` gives, for loops that walk the graph itself. */
export function bestEdge(ruled: Ruled, situation: number, turns: number, ego: Ego): number {
  const [edges, tables] = [graph(ruled), bestPlay(ruled)];
  let [found, most] = [0, -1];
  for (let move = 0; move < MOVES.length - Number(ego === 0); move++) {
    const value = edgeValue(
      edges,
      situation * MOVES.length + move,
      tables.layer(turns - 1, egoAfter(ego, at(MOVES, move))),
    );
    if (value > most + TIE) [found, most] = [move, value];
  }
  return found;
}

/** The exact average score of a player who picks evenly among the moves that `choose` gives. */
export function expectedHits(
  choose: (position: Position) => Move[],
  turns: number,
  ego: Ego,
  ruled: Ruled = {},
): number {
  const tables = new Tables(ruled, (values, situation, turnsLeft, egoLeft) => {
    const moves = choose(positionAt(at(graph(ruled).situations, situation), turnsLeft, egoLeft));
    return sum(moves.map((move) => at(values, MOVES.indexOf(move)))) / moves.length;
  });
  return at(tables.layer(turns, ego), 0);
}

export interface Rating {
  move: Move;
  /** Expected hits in the rest of the battle, with best play after this move. */
  value: number;
  /** How far that falls short of the best. */
  cost: number;
  correct: boolean;
}

/** The legal moves, in the order of the buttons. One turn asks about its position half a dozen times. */
export const rate = latest<Position, readonly Rating[]>(ratingsOf);

function ratingsOf(position: Position): Rating[] {
  const edges = graph(position);
  const first = edges.indexOf(position) * MOVES.length;
  const moves = legalMoves(position);
  const values = moves.map((move, i) =>
    edgeValue(
      edges,
      first + i,
      bestPlay(position).layer(position.turns - 1, egoAfter(position.ego, move)),
    ),
  );
  const most = Math.max(...values);
  return moves.map((move, i) => {
    const value = at(values, i);
    return { move, value, cost: most - value, correct: most - value <= TIE };
  });
}

export const ratingOf = (position: Position, move: Move): Rating =>
  at(rate(position), MOVES.indexOf(move));

/** Best first. Equal moves stay in the order of the buttons, so one that keeps EGO leads. */
export const ranked = (position: Position): Rating[] =>
  rate(position).toSorted((a, b) =>
    a.correct !== b.correct || Math.abs(a.cost - b.cost) > TIE ? a.cost - b.cost : 0,
  );

export const bestMove = (position: Position): Move => at(ranked(position), 0).move;

export const valueOf = (position: Position): number =>
  position.turns === 0 ? 0 : Math.max(...rate(position).map(({ value }) => value));

export const choiceMatters = (position: Position): boolean =>
  rate(position).some(({ correct }) => !correct);
