// What can truly be said for the best move against another. The solver then weighs each claim.
import { sum } from '../../../engine/lists.ts';
import { rulesetOf } from '../rules/rulesets.ts';
import {
  copiesOf,
  drawPile,
  FULL_DECK,
  SKILL_OF,
  SUITS,
  type Position,
  type Suit,
} from '../rules/turn.ts';
import {
  deckShareOf,
  matchChances,
  type Candidate,
  type Comparison,
  type Part,
} from './comparison.ts';
import type { Idea } from './ideas.ts';
import { TIE } from './solver.ts';

/** Its sentence is the message `reason-<idea>.<form>`, and `hindsight-…` once the move is made. */
export interface Claim {
  idea: Idea;
  form: string;
  /** The parts of the two outcomes that the sentence speaks of. */
  parts: Part[];
  suit?: Suit;
}

/** A claim must account for this share of the gap between the two moves. */
export const DECISIVE = 0.5;

/** A colour is rich or short when its share of the deck is this far from usual. */
const SKEW = 0.05;

const potencyOf = ({ tails, heads }: Candidate): number => (tails.potency + heads.potency) / 2;
const coinsOf = ({ tails, heads }: Candidate): number => (tails.flips + heads.flips) / 2;

/** A streak outlasts the cycle, so ending one with a match is part of giving it up. */
export const giveUpClaim = ({ best, other }: Comparison): Claim | false =>
  best.tails.endsCycle &&
  !other.tails.endsCycle &&
  coinsOf(best) === 0 && {
    idea: 'give-up',
    form: best.tails.next.streak ? 'streak' : 'ends',
    parts: best.tails.next.streak ? ['bright', 'streak'] : ['bright'],
  };

function brightClaim({ position, best, other }: Comparison): Claim | false {
  const claim = (idea: Idea, form: string): Claim => ({ idea, form, parts: ['bright'] });
  const spends = best.move === 'ego' && position.ego !== null;
  const [ends, otherEnds] = [best.tails.endsCycle, other.tails.endsCycle];
  if (coinsOf(best) > coinsOf(other)) {
    if (best.move === 'defend') return claim('build', 'coin');
    const idea = spends ? 'spend-ego' : 'cash';
    if (other.tails.flips > 0) return claim(idea, 'bigger');
    if (other.heads.flips > 0) return claim(idea, 'surer');
    return claim(idea, otherEnds ? 'rescues' : 'now');
  }
  if (otherEnds && !ends)
    return best.move === 'defend' && claim('stall', coinsOf(other) > 0 ? 'bigger' : 'rescues');
  if (ends || potencyOf(best) <= potencyOf(other)) return false;
  if (best.move === 'defend') return claim('build', 'coin');
  return claim(spends ? 'spend-ego' : 'build', 'more');
}

/** How much more of a colour the cards to be drawn hold than a full deck does. */
function surplusOf({ deck }: Position, suit: Suit): number {
  const pile = drawPile(deck);
  const card = SKILL_OF[suit];
  return copiesOf(pile, card) / sum(pile) - copiesOf(FULL_DECK, card) / sum(FULL_DECK);
}

/** The suits that one move can lead to within this cycle, and the other cannot. */
const suitsOnlyAfter = ({ tails: one }: Candidate, { tails: other }: Candidate): Suit[] =>
  one.endsCycle || other.endsCycle
    ? []
    : SUITS.filter((suit) => one.next.suits.includes(suit) && !other.next.suits.includes(suit));

const suitChance = ({ tails: { next } }: Candidate, suit: Suit): number =>
  Number(next.suits.includes(suit)) / next.suits.length;

function suitClaim(comparison: Comparison): Claim | false {
  const { position, best, other } = comparison;
  const parts: Part[] = ['suit', 'hand'];
  const rich = suitsOnlyAfter(best, other).find((suit) => surplusOf(position, suit) >= SKEW);
  const short = suitsOnlyAfter(other, best).find((suit) => surplusOf(position, suit) <= -SKEW);
  if ((rich ?? short) && deckShareOf(comparison) >= DECISIVE)
    return { idea: 'deck', form: rich ? 'rich' : 'short', parts, suit: rich ?? short };
  const [ours, theirs] = [matchChances(best), matchChances(other)];
  if (ours.any > theirs.any + TIE)
    return { idea: 'setup', form: ours.any > 1 - TIE ? 'sure' : 'likelier', parts };
  // S3's match is worth the most.
  if (ours.s3 > theirs.s3 + TIE) return { idea: 'setup', form: 's3', parts };
  const suit = rulesetOf(position).ego.colour;
  const hasEgo = position.ego === null || position.ego > Number(best.move === 'ego');
  if (!hasEgo || !suit || best.tails.endsCycle || other.tails.endsCycle) return false;
  return (
    suitChance(best, suit) > suitChance(other, suit) && { idea: 'setup', form: 'ego', parts, suit }
  );
}

/** Claims about one thing each. */
export function narrowClaims(comparison: Comparison): (Claim | false)[] {
  const { position, best, other } = comparison;
  return [
    brightClaim(comparison),
    suitClaim(comparison),
    best.tails.next.streak &&
      !other.tails.next.streak && { idea: 'streak', form: 'matches', parts: ['streak'] },
    other.move === 'ego' &&
      position.ego !== null && { idea: 'keep-ego', form: 'saves', parts: ['ego'] },
  ];
}

/** A match does three things at once, which may be decisive only together. */
export const matchClaim = ({ best, other }: Comparison): Claim | false =>
  best.tails.matched &&
  !best.tails.endsCycle &&
  !other.tails.matched && { idea: 'build', form: 'match', parts: ['bright', 'streak', 'suit'] };
