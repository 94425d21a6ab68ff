import { at, sum } from '../../../engine/lists.ts';
import { kept } from '../../../engine/memoize.ts';
import { COLOUR, draws, resolve, type Move, type Position } from '../rules/turn.ts';
import { keyOf } from './graph.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { ranked, ratingOf, TIE, type Rating } from './solver.ts';

// Why the best move beats another, as facts read off the rules and the solver's tables.

type Pair = [best: number, other: number];

/** What tips the balance: more hits in this cycle, or else something that is left for after it. */
export type Decider =
  | { type: 'kozan' | 'full' | 'hits'; pair: Pair }
  | { type: 'thrift' | 'tempo' | 'setup'; pair: Pair };

export interface Reason {
  move: Move;
  /** The Potency that it adds and the coins that it flips now, on tails and on heads. */
  gain: [number, number];
  flips: [number, number];
  /** The chance that a card on offer next turn matches. Absent on a battle's last turn. */
  match?: Pair;
  decider: Decider;
  /** Present whenever one of the two moves is EGO. `worth` is in hits: what that use could earn. */
  ego?: { type: 'free' | 'spends' | 'saves' | 'wastes'; worth: number };
}

/** Less than this would be shown as the same figure. */
const VISIBLE = { chance: 0.05, ego: 0.05, turns: 0.05 };

const matchChances = new Map<number, number>();

/** Kept by the pause that the move leads to, of which there are a few thousand. */
function matchChance(position: Position, move: Move): number {
  const { next } = resolve(position, move);
  return kept(matchChances, keyOf(next), Infinity, () => {
    const matching = draws(next).filter(({ situation: { offer, suit } }) =>
      offer.some((card) => COLOUR[card] === suit),
    );
    return sum(matching.map(({ chance }) => chance));
  });
}

function deciderOf(position: Position, best: Rating, other: Rating): Decider {
  const [ours, theirs] = [outlookOf(position, best.move), outlookOf(position, other.move)];
  const pair = (name: keyof Outlook): Pair => [ours[name], theirs[name]];
  const lead = (name: keyof Outlook): number => ours[name] - theirs[name];
  // The cost is this cycle's lead plus the lead after it, and the larger of the two decides.
  if (lead('hits') >= other.cost / 2) {
    const type =
      (['kozan', 'full'] as const).find((name) => lead(name) >= VISIBLE.chance) ?? 'hits';
    return { type, pair: pair(type) };
  }
  if (position.ego !== null && -lead('spent') >= VISIBLE.ego)
    return { type: 'thrift', pair: pair('spent') };
  if (-lead('turns') >= VISIBLE.turns) return { type: 'tempo', pair: pair('turns') };
  return { type: 'setup', pair: [best.value - ours.hits, other.value - theirs.hits] };
}

function egoOf(position: Position, best: Move, other: Move): Reason['ego'] {
  if (best !== 'ego' && other !== 'ego') return undefined;
  if (position.ego === null) return { type: best === 'ego' ? 'free' : 'wastes', worth: 0 };
  // What the use is worth if it is kept, after the move that keeps it.
  const keeping = best === 'ego' ? other : best;
  const worth =
    ratingOf(position, keeping).value -
    ratingOf({ ...position, ego: position.ego - 1 }, keeping).value;
  if (best === 'ego') return { type: 'spends', worth };
  return { type: worth > TIE ? 'saves' : 'wastes', worth };
}

/** Against `played` if that is a mistake, or else the nearest one. Undefined if all moves are equal. */
export function reasonFor(position: Position, played?: Move): Reason | undefined {
  const ranking = ranked(position);
  const mistakes = ranking.filter(({ correct }) => !correct);
  const other = mistakes.find(({ move }) => move === played) ?? mistakes[0];
  if (!other) return undefined;
  const best = at(ranking, 0);
  const { move } = best;
  const [tails, heads] = [resolve(position, move, false), resolve(position, move, true)];
  return {
    move,
    gain: [tails.potency - position.potency, heads.potency - position.potency],
    flips: [tails.flips, heads.flips],
    match:
      position.turns > 1
        ? [matchChance(position, move), matchChance(position, other.move)]
        : undefined,
    decider: deciderOf(position, best, other),
    ego: egoOf(position, move, other.move),
  };
}
