// The tracker stores the player's taps and plays them over, so Undo only has to drop the last.
import { ALL_OFFERS, pack, unpack } from '../rules/positions.ts';
import { DEFAULT_RULES, ruledBy, rulesetIdOf, type Ruled } from '../rules/rulesets.ts';
import { legalMoves, STANDARD, type Position } from '../rules/turn.ts';
import {
  awaitsCoin,
  newBattle,
  positionOf,
  withCoin,
  withLastTurn,
  withMove,
  withOffer,
  type Tracked,
} from './battle.ts';
import { choicesFor, CORRECTION_IDS } from './corrections.ts';
import { ANY_DECK, decksBehind, knownDeck } from './decks.ts';

export interface Tracker {
  /** Goes up with every change. A button carries it, so that no tap counts twice. */
  revision: number;
  taps: string[];
}

export const newTap = (ruled: Ruled, ego: number | null, turns?: number): string =>
  `new ${rulesetIdOf(ruled)} ${ego ?? 'unlimited'} ${turns ?? 'unknown'}`;

/** Follows on from a typed position. `known` says which of its turns and deck the player gave. */
export const fromTap = (position: Position, known: ('turns' | 'deck')[]): string =>
  ['from', pack(position), ...known].join(' ');

export const startsBattle = (tap: string): boolean => /^(new|from) /.test(tap);

function battleFrom(packed: string, known: string[]): Tracked {
  const { rules, suit, potency, count, streak, offer, deck, ego, turns } = unpack(packed);
  // The deck that the answer assumed stays the likeliest, so the advice does not change on this tap.
  const guess = decksBehind(offer, []).map((each) =>
    each.deck.join() === deck.join() ? { deck, weight: 1 } : each,
  );
  return {
    ...newBattle({ rules }, ego, known.includes('turns') ? turns : undefined),
    bright: { rules, potency, count, streak },
    suits: [suit],
    undrawn: ANY_DECK,
    offer,
    decks: known.includes('deck') ? knownDeck(deck) : guess,
  };
}

function withChance(battle: Tracked, [kind, value, coin]: string[]): Tracked | undefined {
  if (kind === 'mid')
    return { ...battle, undrawn: ANY_DECK, toAsk: ['potency', 'count', 'streak'] };
  const suit = battle.suits.find((each) => each === value);
  if (kind === 'suit' && suit)
    return { ...(awaitsCoin(battle) ? withCoin(battle, coin === 'heads') : battle), suits: [suit] };
  const offer = ALL_OFFERS.find((each) => each.join('') === value);
  return kind === 'cards' && offer ? withOffer(battle, offer) : undefined;
}

function withDecision(
  battle: Tracked,
  position: Position,
  [kind, value, chosen]: string[],
): Tracked | undefined {
  if (kind === 'force') return { ...battle, forced: !battle.forced };
  if (kind === 'afford')
    return { ...battle, affordable: position.ego === 0, ego: battle.ego === 0 ? 1 : battle.ego };
  const move = legalMoves(position).find((each) => each === value);
  if (kind === 'play' && move) return withMove(battle, position, move);
  const correction = CORRECTION_IDS.find((each) => each === value);
  const choice =
    correction && choicesFor(correction, battle, position).find(({ id }) => id === chosen);
  if (kind !== 'set' || !choice) return undefined;
  return { ...battle, ...choice.set, toAsk: battle.toAsk.filter((each) => each !== correction) };
}

/** Undefined for a tap that makes no sense now. */
export function afterTap(battle: Tracked, tap: string): Tracked | undefined {
  const words = tap.split(' ');
  const [kind, value = '', ...rest] = words;
  if (kind === 'from') return battleFrom(value, rest);
  if (kind === 'new') {
    const [ego, turns] = rest.map((word) => (/^\d+$/.test(word) ? Number(word) : undefined));
    return newBattle(ruledBy(value), ego ?? null, turns);
  }
  if (kind === 'excuse') return withLastTurn(battle, { forced: true });
  if (battle.ended) return undefined;
  if (kind === 'end') return { ...battle, ended: true };
  const position = positionOf(battle);
  return position ? withDecision(battle, position, words) : withChance(battle, words);
}

export const battleOf = (taps: string[]): Tracked =>
  taps.reduce(
    (battle, tap) => afterTap(battle, tap) ?? battle,
    newBattle(ruledBy(DEFAULT_RULES), STANDARD.ego),
  );
