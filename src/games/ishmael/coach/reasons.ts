// Why the best move is best, in one sentence. Every claim is read off the rules or the tables.
import { at, sum } from '../../../core/lists.ts';
import { capitalised, percent } from '../../../core/words.ts';
import {
  cardsIn,
  COLOUR,
  deals,
  drawPile,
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

const gainOf = ({ position, turn }: Case): string => `+${turn.potency - position.potency}`;

const kozanOf = (flips: number): string =>
  flips === FULL_POTENCY ? 'a full Kōzan' : `a Kōzan of ${flips} coins`;

function matchesInDeck({ deck, suit }: Position): string {
  const cards = cardsIn(drawPile(deck));
  const matching = cards.filter((card) => COLOUR[card] === suit).length;
  const pile = sum(deck) === 0 ? 'the fresh deck' : 'the deck';
  return `${capitalised(suit)} is ${matching} of ${cards.length} in ${pile}`;
}

function handAfter({ next }: Resolution): string {
  return next.hand.length ? `holds ${at(next.hand, 0)}` : 'clears both cards';
}

const secured: Reason = ({ position, move, turn }) => {
  if (turn.flips === 0) return false;
  if (move === 'defend') {
    const sure = resolve(position, move, false).flips;
    return sure
      ? `${kozanOf(sure)} is safe, and heads adds one more coin`
      : `heads, a 1 in 2 chance, lifts Potency to ${turn.potency} and fires ${kozanOf(turn.flips)}`;
  }
  const thrift =
    move !== 'ego' && position.ego !== null && position.ego > 0 ? ' without spending EGO' : '';
  if (turn.potency === position.potency) {
    return `${kozanOf(turn.flips)} is safe${thrift}, and this ${handAfter(turn)} for the next cycle`;
  }
  return `${gainOf({ position, move, turn, rival: move })} takes Potency to ${turn.potency} and fires ${kozanOf(turn.flips)} now${thrift}`;
};

const lostCycle: Reason = ({ position, turn, move }) => {
  if (!turn.endsCycle) return false;
  const savers = legalMoves(position).filter((each) => resolve(position, each, true).flips > 0);
  const setUp = `${handAfter(turn)} for the next`;
  if (savers.length === 0) {
    return `nothing reaches ${KOZAN_POTENCY} Potency in this cycle, and this ${setUp}`;
  }
  return savers.join() === 'ego' && move !== 'ego'
    ? `only EGO could rescue this cycle, and it is worth more later; this ${setUp}`
    : `this gives up the cycle, but it ${setUp}, which is worth more`;
};

const egoSpent: Reason = (facts) => {
  const { position, move, turn } = facts;
  if (move !== 'ego') return false;
  const gain = `${gainOf(facts)}${position.streak ? ' with the streak' : ''}`;
  if (position.ego === null) return `it costs nothing in this battle, and gives ${gain}`;
  if (position.ego >= position.turns) {
    return `you have a use for every turn that is left, and it gives ${gain}`;
  }
  const held = at(turn.next.hand, 0);
  if (COLOUR[held] === position.suit) {
    return `it gives ${gain} and holds ${held}, a sure match on a streak next turn`;
  }
  if (position.offer.every((card) => COLOUR[card] !== position.suit)) {
    const streak = position.streak ? 'keeps the streak' : 'starts a streak';
    return `neither card matches ${capitalised(position.suit)}, but EGO gives ${gainOf(facts)} and ${streak}`;
  }
  return `it gives ${gain}, which takes Potency to ${turn.potency}`;
};

const matching: Reason = (facts) => {
  const { position, turn } = facts;
  if (!turn.matched) return false;
  const match = `it matches ${capitalised(position.suit)} for ${gainOf(facts)}`;
  if (turn.next.hand.length) {
    return `${match} and holds the other ${at(turn.next.hand, 0)}, a sure match on a streak next turn`;
  }
  const streak = position.streak ? 'keeps the streak' : 'starts a streak';
  const chance = matchChance(turn.next);
  if (chance > 0) {
    return `${match} and ${streak}, with a matching card next turn ${percent(chance)} of the time`;
  }
  return `${match} and ${streak}${position.ego === 0 ? '' : ', on which EGO gives +3'}`;
};

const newSuit: Reason = ({ position, move, turn, rival }) => {
  if (move !== 'defend') return false;
  const { suit, offer, deck } = position;
  const chance = matchChance(turn.next);
  const odds = `a new suit gives a matching card next turn ${percent(chance)} of the time`;
  if (sum(deck) > 0 && [...offer, ...cardsIn(deck)].every((card) => COLOUR[card] !== suit)) {
    return `no ${capitalised(suit)} card is on offer or left in the deck, and ${odds}`;
  }
  const otherwise = matchChance(resolve(position, rival).next);
  if (rival !== 'ego' && chance > otherwise + 0.01) {
    return `${odds}, against ${percent(otherwise)} after ${moveName(position, rival)}`;
  }
  return `its coin is a 1 in 2 chance of +1, and it ${handAfter(turn)} and rerolls the suit`;
};

/** All that is left is a card that does not match. */
function offSuit({ position, turn }: Case): string {
  const gain = turn.used === 'S3' ? 'S3 gives +1 even off suit' : 'it gains nothing now';
  const link = turn.used === 'S3' ? 'and' : 'but';
  const chance = matchChance(turn.next);
  if (chance === 0) return `${gain}, ${link} it ${handAfter(turn)} to line up the later draws`;
  const odds = `a match next turn ${percent(chance)} of the time`;
  return `${gain}, ${link} it ${handAfter(turn)} and keeps the suit: ${matchesInDeck(position)}, for ${odds}`;
}

/** The first that applies is given, and each counts on those before it not applying. */
const REASONS = [secured, lostCycle, egoSpent, matching, newSuit];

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
