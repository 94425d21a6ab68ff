// The rules, played out once for every situation and kept as arrays for the solver to sweep.
import { at } from '../../../engine/lists.ts';
import { allSituations } from '../rules/positions.ts';
import { rulesetIdOf, type Ruled, type RulesetId } from '../rules/rulesets.ts';
import {
  DEFEND_CHANCE,
  draws,
  HIT_CHANCE,
  MOVES,
  openingOf,
  resolve,
  SKILLS,
  SUITS,
  type Pause,
  type Situation,
} from '../rules/turn.ts';

/** An edge is a move in a situation: `situation * MOVES.length + move`. The opening is pause 0. */
export interface Graph {
  situations: Situation[];
  /** By `keyOf`. They hold only what the rules can lead to. */
  situationIndices: Map<number, number>;
  pauseIndices: Map<number, number>;
  /** By edge: the hits to expect from this turn, and the pause after each side of Defend's coin. */
  hits: Float64Array;
  onHeads: Int32Array;
  onTails: Int32Array;
  /** Pause p draws `reached[i]` with `chance[i]`, for i from `firstDraw[p]` up to `firstDraw[p + 1]`. */
  firstDraw: Int32Array;
  reached: Int32Array;
  chance: Float64Array;
}

/** A number of its own for each situation, or for each pause, under one set of rules. */
export function keyOf(table: Situation | Pause): number {
  const [suits, cards] = 'suit' in table ? [[table.suit], table.offer] : [table.suits, table.hand];
  let [drawnFrom, held] = [0, 0];
  if (suits !== 'offered') for (const suit of suits) drawnFrom += 1 << SUITS.indexOf(suit);
  for (const card of cards) held = held * 4 + SKILLS.indexOf(card) + 1;
  let key = ((table.potency * 4 + table.count) * 2 + Number(table.streak)) * 8 + drawnFrom;
  for (const copies of table.deck) key = key * 4 + copies;
  return key * 16 + held;
}

function compile(ruled: Ruled): Graph {
  const situations = allSituations(ruled);
  const indices = new Map(situations.map((each, index) => [keyOf(each), index]));
  const indexOf = (situation: Situation): number => {
    const index = indices.get(keyOf(situation));
    if (index === undefined) throw new RangeError(`Impossible: ${JSON.stringify(situation)}`);
    return index;
  };

  const pauses = new Map<number, number>();
  const [firstDraw, reached, chance]: [number[], number[], number[]] = [[0], [], []];
  const pauseIndex = (pause: Pause): number => {
    const key = keyOf(pause);
    const known = pauses.get(key);
    if (known !== undefined) return known;
    for (const draw of draws(pause)) {
      reached.push(indexOf(draw.situation));
      chance.push(draw.chance);
    }
    firstDraw.push(reached.length);
    pauses.set(key, pauses.size);
    return pauses.size - 1;
  };
  pauseIndex(openingOf(ruled));

  const hits = new Float64Array(situations.length * MOVES.length);
  const onHeads = new Int32Array(hits.length);
  const onTails = new Int32Array(hits.length);
  for (let edge = 0; edge < hits.length; edge++) {
    const situation = at(situations, Math.floor(edge / MOVES.length));
    const move = at(MOVES, edge % MOVES.length);
    const [heads, tails] = [resolve(situation, move, true), resolve(situation, move, false)];
    hits[edge] = HIT_CHANCE * (DEFEND_CHANCE * heads.flips + (1 - DEFEND_CHANCE) * tails.flips);
    onHeads[edge] = pauseIndex(heads.next);
    onTails[edge] = pauseIndex(tails.next);
  }
  return {
    situations,
    situationIndices: indices,
    pauseIndices: pauses,
    hits,
    onHeads,
    onTails,
    firstDraw: Int32Array.from(firstDraw),
    reached: Int32Array.from(reached),
    chance: Float64Array.from(chance),
  };
}

const compiled: Partial<Record<RulesetId, Graph>> = {};

export const graph = (ruled: Ruled): Graph => (compiled[rulesetIdOf(ruled)] ??= compile(ruled));
