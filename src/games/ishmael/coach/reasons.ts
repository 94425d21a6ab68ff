// Why the best move is best, in one sentence. Every claim is read off the rules or the tables.
import { at, sum } from '../../../core/lists.ts';
import { capitalised, percent } from '../../../core/english.ts';
import {
  cardsIn,
  COLOUR,
  deals,
  FULL_POTENCY,
  KOZAN_POTENCY,
  legalMoves,
  resolve,
  type Move,
  type Pause,
  type Position,
  type Resolution,
} from '../rules.ts';
import { moveName } from '../view/names.ts';
import { ranked, TIE } from './solver.ts';

interface Case {
  position: Position;
  move: Move;
  /** The move played out, with heads for Defend. */
  turn: Resolution;
  /** The best of the mistakes. */
  rival: Move;
}

type Reason = (facts: Case) => string | false;

/** The chance that a card on offer next turn matches the suit then. */
const matchChance = (pause: Pause): number =>
  sum(
    deals(pause)
      .filter(({ situation: { offer, suit } }) => offer.some((card) => COLOUR[card] === suit))
      .map(({ chance }) => chance),
  );

const gainOf = (position: Position, turn: Resolution): string =>
  `+${turn.potency - position.potency}`;

const kozanOf = (flips: number): string =>
  flips === FULL_POTENCY ? 'a full Kōzan' : `a Kōzan of ${flips} coins`;

const handOf = ({ next }: Resolution): string =>
  next.hand.length ? `holds ${at(next.hand, 0)}` : 'clears both cards';

const streakOf = ({ streak }: Position): string =>
  streak ? 'keeps the streak' : 'starts a streak';

const matchOdds = (chance: number): string =>
  chance > 1 - TIE
    ? 'a sure match next turn'
    : `a matching card next turn ${percent(chance)} of the time`;

const firesKozan: Reason = ({ position, move, turn }) => {
  if (turn.flips === 0) return false;
  if (move === 'defend') {
    const sure = resolve(position, move, false).flips;
    return sure
      ? `${kozanOf(sure)} is safe, and heads adds one more coin`
      : `heads, a 1 in 2 chance, lifts Potency to ${turn.potency} and fires ${kozanOf(turn.flips)}`;
  }
  if (turn.gains.length === 0) {
    return `${kozanOf(turn.flips)} is safe, and this ${handOf(turn)} for the next cycle`;
  }
  const gain = gainOf(position, turn);
  const thrift = move !== 'ego' && position.ego ? ' without spending EGO' : '';
  return `${gain} makes Potency ${turn.potency} and fires ${kozanOf(turn.flips)} now${thrift}`;
};

const losesCycle: Reason = ({ position, turn }) => {
  if (!turn.endsCycle) return false;
  const savable = legalMoves(position).some((move) => resolve(position, move, true).flips > 0);
  const cycle = savable
    ? 'rescuing this cycle would cost more later than it scores now'
    : `nothing reaches ${KOZAN_POTENCY} Potency in this cycle`;
  return `${cycle}, and this ${handOf(turn)} for the next`;
};

const spendsEgo: Reason = ({ position, move, turn }) => {
  if (move !== 'ego') return false;
  const { ego, turns, suit, offer } = position;
  const gain = `gives ${gainOf(position, turn)} and ${streakOf(position)}`;
  if (ego === null) return `it is free in this battle, ${gain}`;
  if (ego >= turns) return `you have a use for every turn that is left, and it ${gain}`;
  if (offer.every((card) => COLOUR[card] !== suit)) {
    return `neither card matches ${capitalised(suit)}, but EGO ${gain}`;
  }
  const chance = matchChance(turn.next);
  return `it ${gain}${chance > 0 ? `, and ${handOf(turn)} with ${matchOdds(chance)}` : ''}`;
};

const matches: Reason = ({ position, turn }) => {
  if (!turn.matched) return false;
  const { suit, ego } = position;
  const match = `it matches ${capitalised(suit)} for ${gainOf(position, turn)} and ${streakOf(position)}`;
  if (turn.next.hand.length) return `${match}, and ${handOf(turn)} for ${matchOdds(1)}`;
  const chance = matchChance(turn.next);
  if (chance > 0) return `${match}, with ${matchOdds(chance)}`;
  if (ego === 0) return match;
  const { potency } = resolve({ ...position, ...turn.next, suit }, 'ego');
  return `${match}, so EGO could take Potency to ${potency} next turn`;
};

const changesSuit: Reason = ({ position, move, turn, rival }) => {
  if (move !== 'defend') return false;
  const { suit, offer, deck } = position;
  const chance = matchChance(turn.next);
  const odds = `a new suit gives ${matchOdds(chance)}`;
  if (sum(deck) > 0 && [...offer, ...cardsIn(deck)].every((card) => COLOUR[card] !== suit)) {
    return `no ${capitalised(suit)} card is on offer or left in the deck, and ${odds}`;
  }
  const otherwise = matchChance(resolve(position, rival).next);
  if (rival !== 'ego' && chance > otherwise + 0.01) {
    return `${odds}, against ${percent(otherwise)} after ${moveName(position, rival)}`;
  }
  const coin = 'it has a 1 in 2 chance of +1';
  return rival === 'ego' ? `${coin}, ${odds}, and EGO is worth more later` : `${coin}, and ${odds}`;
};

/** All that is left is a card that does not match. */
function offSuit({ position, turn }: Case): string {
  const chance = matchChance(turn.next);
  const keeps = `keeps the ${capitalised(position.suit)} suit, with ${matchOdds(chance)}`;
  if (turn.used === 'S3') {
    return `S3 gives +1 even off suit${chance > 0 ? ` and ${keeps}` : ', where Defend has only a coin'}`;
  }
  return `it gains nothing now, but it ${handOf(turn)}${chance > 0 ? ` and ${keeps}` : ''}`;
}

/** The first that applies is given, and each counts on those before it not applying. */
const REASONS = [firesKozan, losesCycle, spendsEgo, matches, changesSuit];

export function reasonFor(position: Position): string {
  const ranking = ranked(position);
  const { move, value } = at(ranking, 0);
  const rival = ranking.find(({ correct }) => !correct)?.move;
  if (!rival) {
    return value < TIE
      ? 'No Kōzan can be reached before the battle ends, so any action will do.'
      : 'Every action is worth the same here.';
  }
  const facts = { position, move, turn: resolve(position, move, true), rival };
  const why = REASONS.reduce<string | false>((found, reason) => found || reason(facts), false);
  return `${moveName(position, move)}: ${why || offSuit(facts)}.`;
}
