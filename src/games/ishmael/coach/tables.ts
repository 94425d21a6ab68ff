// Backward induction over the graph. A layer holds each pause's value for some turns and EGO left.
import { range, sum } from '../../../engine/lists.ts';
import { rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import {
  DEFEND_CHANCE,
  egoAfter,
  legalMoves,
  MAX_EGO,
  MAX_TURNS,
  MOVES,
  STANDARD,
  type Position,
} from '../rules/turn.ts';
import { graph, type Graph } from './graph.ts';

export type Ego = Position['ego'];

/** What a situation is worth to some player, given what each legal move is worth. */
type Choice = (values: Float64Array, situation: number, turns: number, ego: Ego) => number;

// The hot loops index with `?? 0`: `at` is shared by every kind of list, which makes it far slower.
export function edgeValue(
  { hits, onHeads, onTails }: Graph,
  edge: number,
  later: Float64Array,
): number {
  const heads = later[onHeads[edge] ?? 0] ?? 0;
  const tails = later[onTails[edge] ?? 0] ?? 0;
  return (hits[edge] ?? 0) + DEFEND_CHANCE * heads + (1 - DEFEND_CHANCE) * tails;
}

const layerKey = (turns: number, ego: Ego): number => turns * (MAX_EGO + 2) + (ego ?? MAX_EGO + 1);

/** Past the standard length only every tenth layer is filled ahead: all would take 30 MB more. */
const isKept = (turns: number): boolean => turns <= STANDARD.turns || turns % 10 === 0;

/** The hits that one way of playing expects from every pause, filled as far as it is asked. */
export class Tables {
  readonly #layers: (Float64Array | undefined)[] = range(layerKey(MAX_TURNS + 1, 0)).map(
    () => undefined,
  );
  /** Each situation's value in the layer that is being filled. */
  #worth?: Float64Array;
  /** Forgotten layers are filled again, as their memory would not go back to the system. */
  #spare: Float64Array[] = [];

  constructor(
    private readonly ruled: Ruled,
    private readonly choice: Choice,
  ) {}

  get bytes(): number {
    return sum(this.#layers.map((layer) => layer?.byteLength ?? 0));
  }

  layer(turns: number, ego: Ego): Float64Array {
    return (this.#layers[layerKey(turns, ego)] ??= this.#fill(turns, ego));
  }

  /** Fills the layers that are kept, and forgets those that were needed on the way. */
  fillKept(): void {
    const budgets = [null, ...range(MAX_EGO + 1)];
    for (const kept of range(MAX_TURNS + 1).filter(isKept)) {
      for (const ego of budgets) this.layer(kept, ego);
      for (let turns = kept - 1; !isKept(turns); turns--) {
        for (const ego of budgets) this.#forget(layerKey(turns, ego));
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
      worth[situation] = this.choice(values, situation, turns, ego);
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

const best: Choice = (values) =>
  Math.max(values[0] ?? 0, values[1] ?? 0, values[2] ?? 0, values[3] ?? 0);

const BEST_PLAY = { simple: new Tables({}, best), limbus: new Tables({ rules: 'limbus' }, best) };

export const bestPlay = (ruled: Ruled): Tables => BEST_PLAY[rulesetIdOf(ruled)];

/** Fills the layers from which any other is a few turns away, and gives their size in bytes. */
export function fillTables(): number {
  for (const tables of Object.values(BEST_PLAY)) tables.fillKept();
  return sum(Object.values(BEST_PLAY).map(({ bytes }) => bytes));
}
