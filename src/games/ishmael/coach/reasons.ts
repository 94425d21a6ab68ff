// Why the best move is best, in one sentence. Every claim is read off the rules or the tables.
import { at, sum } from '../../../core/lists.ts';
import { phrase, type Phrase } from '../../../core/words.ts';
import {
  cardsIn,
  COLOUR,
  draws,
  FULL_POTENCY,
  KOZAN_POTENCY,
  legalMoves,
  resolve,
  type Move,
  type Pause,
  type Position,
  type Resolution,
} from '../rules/turn.ts';
import { moveName, suitName } from '../words/names.ts';
import { ranked, TIE } from './solver.ts';

interface Case {
  position: Position;
  move: Move;
  /** The move played out, with heads for Defend. */
  turn: Resolution;
  /** The best of the mistakes. */
  rival: Move;
}

/** The facts that every reason may quote are added to its own. */
const because = phrase;

type Reason = (facts: Case) => Phrase | false;

/** The chance that a card on offer next turn matches the suit then. */
const matchChance = (pause: Pause): number =>
  sum(
    draws(pause)
      .filter(({ situation: { offer, suit } }) => offer.some((card) => COLOUR[card] === suit))
      .map(({ chance }) => chance),
  );

const kozanOf = (coins: number): Phrase =>
  coins === FULL_POTENCY ? phrase('kozan-full') : phrase('kozan-of', { coins });

/** What a reason may say of its move. */
function factsOf({ position, move, turn }: Case): Record<string, string | number | Phrase> {
  const chance = matchChance(turn.next);
  return {
    move: moveName(position, move),
    suit: suitName(position.suit),
    gain: turn.potency - position.potency,
    potency: turn.potency,
    kozan: kozanOf(turn.flips),
    held: turn.next.hand[0] ?? 'none',
    streak: String(position.streak),
    odds: chance > 1 - TIE ? 100 : Math.round(chance * 100),
    enough: KOZAN_POTENCY,
  };
}

const firesKozan: Reason = ({ position, move, turn }) => {
  if (turn.flips === 0) return false;
  if (move === 'defend') {
    const sure = resolve(position, move, false).flips;
    return sure ? because('why-coin-adds', { kozan: kozanOf(sure) }) : because('why-coin-fires');
  }
  if (turn.gains.length === 0) return because('why-safe');
  return because(move !== 'ego' && position.ego ? 'why-fires-free' : 'why-fires');
};

const losesCycle: Reason = ({ position, turn }) => {
  if (!turn.endsCycle) return false;
  const savable = legalMoves(position).some((move) => resolve(position, move, true).flips > 0);
  return because(savable ? 'why-let-go' : 'why-lost');
};

const spendsEgo: Reason = ({ position, move, turn }) => {
  if (move !== 'ego') return false;
  const { ego, turns, suit, offer } = position;
  if (ego === null) return because('why-ego-free');
  if (ego >= turns) return because('why-ego-spare');
  if (offer.every((card) => COLOUR[card] !== suit)) return because('why-ego-only');
  return phrase(matchChance(turn.next) > 0 ? 'why-ego-holds' : 'why-ego');
};

const matches: Reason = ({ position, turn }) => {
  if (!turn.matched) return false;
  if (turn.next.hand.length) return because('why-match-holds');
  if (matchChance(turn.next) > 0) return because('why-match-odds');
  if (position.ego === 0) return because('why-match');
  const { potency } = resolve({ ...position, ...turn.next, suit: position.suit }, 'ego');
  return because('why-match-ego', { potency });
};

const changesSuit: Reason = ({ position, move, turn, rival }) => {
  if (move !== 'defend') return false;
  const { suit, offer, deck } = position;
  if (sum(deck) > 0 && [...offer, ...cardsIn(deck)].every((card) => COLOUR[card] !== suit)) {
    return because('why-dead-suit');
  }
  const otherwise = matchChance(resolve(position, rival).next);
  if (rival !== 'ego' && matchChance(turn.next) > otherwise + 0.01) {
    const args = { otherwise: Math.round(otherwise * 100), rival: moveName(position, rival) };
    return because('why-new-suit', args);
  }
  return because(rival === 'ego' ? 'why-coin-saves' : 'why-coin');
};

/** All that is left is a card that does not match. */
function offSuit({ turn }: Case): Phrase {
  const hopeful = matchChance(turn.next) > 0;
  if (turn.used === 'S3') return because(hopeful ? 'why-s3-keeps' : 'why-s3');
  return because(hopeful ? 'why-wait-keeps' : 'why-wait');
}

/** The first that applies is given, and each counts on those before it not applying. */
const REASONS = [firesKozan, losesCycle, spendsEgo, matches, changesSuit];

export function reasonFor(position: Position): Phrase {
  const ranking = ranked(position);
  const { move, value } = at(ranking, 0);
  const rival = ranking.find(({ correct }) => !correct)?.move;
  if (!rival) return phrase(value < TIE ? 'why-nothing' : 'why-equal');
  const facts = { position, move, turn: resolve(position, move, true), rival };
  const why = REASONS.reduce<Phrase | false>((found, reason) => found || reason(facts), false);
  const { id, args } = why || offSuit(facts);
  return phrase(id, { ...factsOf(facts), ...args });
}
