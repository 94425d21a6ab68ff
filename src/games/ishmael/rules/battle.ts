import { at, range } from '../../../engine/lists.ts';
import { stream } from '../../../engine/random.ts';
import { refused, type Played, type Setup } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import { choiceMatters, isCostly, par, ratingOf, valueOf, type Rating } from '../coach/solver.ts';
import { pack } from './positions.ts';
import { ruledBy } from './rulesets.ts';
import {
  cardsIn,
  DEFEND_CHANCE,
  draw,
  egoAfter,
  FULL_DECK,
  HIT_CHANCE,
  legalMoves,
  openingOf,
  resolve,
  STANDARD,
  type Move,
  type Pause,
  type Position,
  type Situation,
  type Skill,
} from './turn.ts';

/**
 * `tutor-costly` lets a negligible loss through. `tutor` stops every loss, and stays because the
 * logs of stored battles hold those stops.
 */
export const COACHING = ['verdict', 'end', 'tutor', 'tutor-costly'] as const;

/** From best to worst: the choice made no difference, best move, slip, blunder. */
export const MARKS = ['-', 'b', 's', 'x'] as const;
export type Mark = (typeof MARKS)[number];

/** A mistake that costs this many hits is a blunder, and a cheaper one a slip. */
const BLUNDER = 0.5;

/** Enough for every mistake of a standard battle, and a long one's state stays small. */
const MISTAKES_KEPT = STANDARD.turns;

export interface Mistake {
  /** From `pack`. */
  position: string;
  move: Move;
  cost: number;
}

export interface Turn {
  from: Position;
  move: Move;
  /** Defend's coin. */
  heads: boolean;
  /** Kōzan's coins. */
  coins: boolean[];
}

export interface Battle {
  seed: string;
  turns: number;
  budget: number | null;
  coaching: (typeof COACHING)[number];
  /** Its `turns` is 0 once the battle is over. */
  position: Position;
  /** Cards drawn so far. */
  drawn: number;
  hits: number;
  /** Running totals, such that hits = par − cost + luck at the end. */
  cost: number;
  luck: number;
  /** One Mark a turn. */
  marks: string;
  /** Costliest first. */
  mistakes: Mistake[];
  last?: Turn;
  /** The move that the tutor is holding back. */
  stopped?: Move;
}

export const isOver = ({ position }: Battle): boolean => position.turns === 0;

export const hasTutor = ({ coaching }: Battle): boolean => coaching.startsWith('tutor');

export const turnOf = (battle: Battle, { turns }: Position): number => battle.turns - turns + 1;

export const marksOf = ({ marks }: Battle): Mark[] => marks.split('') as Mark[];

export const hitsOf = (coins: boolean[]): number => coins.filter(Boolean).length;

const CARDS = cardsIn(FULL_DECK);

const deckOf = (seed: string, deck: number): Skill[] => stream(seed, 'deck', deck).shuffled(CARDS);

/** Each roll has its own stream, so no choice changes the luck that follows it. */
function drawTurn(seed: string, turn: number, drawn: number, pause: Pause): Situation {
  let next = drawn;
  return draw(pause, {
    suit: (among) => (among.length === 1 ? at(among, 0) : stream(seed, 'suit', turn).pick(among)),
    card: () => at(deckOf(seed, Math.floor(next / CARDS.length)), next++ % CARDS.length),
  });
}

export function start({ seed, options }: Pick<Setup, 'seed' | 'options'>): Battle {
  const turns = Number(options.turns ?? STANDARD.turns);
  const budget = options.ego === undefined ? null : Number(options.ego);
  const opening = drawTurn(seed, 1, 0, openingOf(ruledBy(options.rules)));
  const position = { ...opening, turns, ego: budget };
  return {
    seed,
    turns,
    budget,
    coaching: COACHING.find((coaching) => coaching === options.coach) ?? 'verdict',
    position,
    drawn: position.offer.length,
    hits: 0,
    cost: 0,
    luck: valueOf(position) - par(turns, budget, position),
    marks: '',
    mistakes: [],
  };
}

export function markOf(position: Position, { correct, cost }: Rating): Mark {
  if (correct) return choiceMatters(position) ? 'b' : '-';
  return cost < BLUNDER ? 's' : 'x';
}

export function takeTurn(battle: Battle, move: Move): Battle {
  const { seed, position: from } = battle;
  const turn = turnOf(battle, from);
  const heads = move === 'defend' && stream(seed, 'defend', turn).chance(DEFEND_CHANCE);
  const { flips, next } = resolve(from, move, heads);
  const coins = flips > 0 ? flipKozan(seed, turn, flips) : [];
  const reached = drawTurn(seed, turn + 1, battle.drawn, next);
  const position = { ...reached, turns: from.turns - 1, ego: egoAfter(from.ego, move) };
  const rating = ratingOf(from, move);
  const mistakes = rating.correct
    ? battle.mistakes
    : [...battle.mistakes, { position: pack(from), move, cost: rating.cost }]
        .sort((a, b) => b.cost - a.cost)
        .slice(0, MISTAKES_KEPT);
  return {
    ...battle,
    position,
    drawn: battle.drawn + position.offer.length - next.hand.length,
    hits: battle.hits + hitsOf(coins),
    cost: battle.cost + rating.cost,
    luck: battle.luck + hitsOf(coins) + valueOf(position) - rating.value,
    marks: battle.marks + markOf(from, rating),
    mistakes,
    last: { from, move, heads, coins },
  };
}

/** A whole battle, with every move from `choose`. */
export function playedOut(
  setup: Pick<Setup, 'seed' | 'options'>,
  choose: (position: Position) => Move,
): Battle {
  let battle = start(setup);
  while (!isOver(battle)) battle = takeTurn(battle, choose(battle.position));
  return battle;
}

function flipKozan(seed: string, turn: number, flips: number): boolean[] {
  const rolls = stream(seed, 'kozan', turn);
  return range(flips).map(() => rolls.chance(HIT_CHANCE));
}

export function moves(battle: Battle): string[] {
  if (isOver(battle)) return [];
  return battle.stopped ? ['rethink', 'anyway'] : legalMoves(battle.position);
}

function tutorStops({ position, coaching }: Battle, move: Move): boolean {
  const rating = ratingOf(position, move);
  return coaching === 'tutor' ? !rating.correct : isCostly(rating);
}

export function play(battle: Battle, text: string): Played<Battle> {
  if (isOver(battle)) return refused(msg('refused-over'));
  if (battle.stopped) {
    const { stopped, ...resumed } = battle;
    if (text === 'rethink') return { ok: true, state: resumed };
    if (text === 'anyway') return { ok: true, state: takeTurn(resumed, stopped) };
    return refused(msg('refused-tutor'));
  }
  const move = legalMoves(battle.position).find((legal) => legal === text);
  if (!move) return refused(msg(text === 'ego' ? 'refused-ego' : 'refused-move'));
  const stops = hasTutor(battle) && tutorStops(battle, move);
  return { ok: true, state: stops ? { ...battle, stopped: move } : takeTurn(battle, move) };
}
