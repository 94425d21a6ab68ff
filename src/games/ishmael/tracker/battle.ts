// A real battle, as far as the player has reported it. The rules fill in all that chance does not decide.
import { ratingOf } from '../coach/solver.ts';
import { ALL_OFFERS } from '../rules/positions.ts';
import type { Ruled } from '../rules/rulesets.ts';
import {
  assumedTurns,
  egoAfter,
  FULL_COUNT,
  FULL_DECK,
  MAX_TURNS,
  resolve,
  SUITS,
  type Bright,
  type Move,
  type Position,
  type Situation,
  type Skill,
  type Suit,
} from '../rules/turn.ts';
import type { TurnMistake } from '../view/mistakes.ts';
import { afterDrawing, decksBehind, knownDeck, likeliestDeck, type Decks } from './decks.ts';

export interface TrackedTurn extends TurnMistake {
  /** Defend's coin. Undefined until it is reported. */
  heads?: boolean;
  /** The player had no choice, so the move is not judged. */
  forced: boolean;
}

export interface Tracked {
  bright: Bright;
  /** What the suit may be: one, once it is reported. */
  suits: readonly Suit[];
  /** The card kept from the last turn, and the decks before this turn's draw. */
  held?: Skill;
  undrawn: Decks;
  /** Both are undefined until this turn's cards are reported. */
  offer?: Situation['offer'];
  decks?: Decks;
  /** Uses left, or null for unlimited. */
  ego: number | null;
  affordable: boolean;
  /** Counts this one. Undefined when the end is unknown. */
  turnsLeft?: number;
  /** What is still to be asked of a player who starts in mid-battle. */
  toAsk: ('potency' | 'count' | 'streak')[];
  /** The coming move is forced. */
  forced: boolean;
  played: TrackedTurn[];
  ended: boolean;
}

export const newBattle = ({ rules }: Ruled, ego: number | null, turnsLeft?: number): Tracked => ({
  bright: { rules, potency: 0, count: FULL_COUNT, streak: false },
  suits: SUITS,
  undrawn: knownDeck(FULL_DECK),
  ego,
  affordable: true,
  turnsLeft,
  toAsk: [],
  forced: false,
  played: [],
  ended: false,
});

/** Undefined until the suit and the cards are reported. */
export function positionOf({
  bright,
  suits,
  offer,
  decks,
  ego,
  affordable,
  turnsLeft,
}: Tracked): Position | undefined {
  const [suit, another] = suits;
  if (!suit || another || !offer || !decks) return undefined;
  return {
    ...bright,
    suit,
    offer,
    deck: likeliestDeck(decks),
    ego: affordable ? ego : 0,
    turns: turnsLeft ?? assumedTurns(bright.count),
  };
}

const decksAfter = ({ held, undrawn }: Tracked, offer: Situation['offer']): Decks =>
  afterDrawing(undrawn, held === offer[0] ? offer.slice(1) : offer);

/** Those that begin with the held card, if there is one. */
export const offersAfter = ({ held }: Tracked): Situation['offer'][] =>
  ALL_OFFERS.filter(([first]) => !held || first === held);

export const isExpected = (battle: Tracked, offer: Situation['offer']): boolean =>
  decksAfter(battle, offer).length > 0;

export const withOffer = (battle: Tracked, offer: Situation['offer']): Tracked => ({
  ...battle,
  offer,
  decks: decksBehind(offer, decksAfter(battle, offer)),
});

/** Cards that can only be one way are not asked for, unless the deck is a guess. */
function withCertainOffer(battle: Tracked): Tracked {
  const [only, another] = offersAfter(battle).filter((offer) => isExpected(battle, offer));
  return only && !another && battle.undrawn.length === 1 ? withOffer(battle, only) : battle;
}

function brightAfter({ position, move, heads }: TrackedTurn): Bright {
  const { rules, potency, count, streak } = resolve(position, move, heads).next;
  return { rules, potency, count, streak };
}

export function withMove(battle: Tracked, position: Position, move: Move): Tracked {
  const { played, forced, ego, decks = battle.undrawn } = battle;
  const turn = {
    turn: played.length + 1,
    position,
    move,
    cost: ratingOf(position, move).cost,
    forced,
  };
  const { suits, hand } = resolve(position, move).next;
  const turnsLeft = battle.turnsLeft && battle.turnsLeft - 1;
  return withCertainOffer({
    ...battle,
    bright: brightAfter(turn),
    suits: suits === 'offered' ? SUITS : suits,
    held: hand[0],
    undrawn: decks,
    offer: undefined,
    decks: undefined,
    ego: egoAfter(ego, move),
    turnsLeft,
    forced: false,
    played: [...played, turn],
    ended: turnsLeft === 0 || turn.turn === MAX_TURNS,
  });
}

export function awaitsCoin({ played }: Tracked): boolean {
  const last = played.at(-1);
  return last?.move === 'defend' && last.heads === undefined;
}

export function withLastTurn(battle: Tracked, changes: Partial<TrackedTurn>): Tracked {
  const { played } = battle;
  return {
    ...battle,
    played: played.map((turn) => (turn === played.at(-1) ? { ...turn, ...changes } : turn)),
  };
}

export function withCoin(battle: Tracked, heads: boolean): Tracked {
  const last = battle.played.at(-1);
  return last
    ? { ...withLastTurn(battle, { heads }), bright: brightAfter({ ...last, heads }) }
    : battle;
}

/** The turns where the player chose. */
export const chosenTurns = ({ played }: Tracked): TrackedTurn[] =>
  played.filter(({ forced }) => !forced);
