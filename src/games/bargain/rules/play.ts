import { refused, type Played } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { actionNamed, ACTIONS, isLegal, moveText, refusalOf } from './actions.ts';
import { eventsOf, FIGHT_MOVES, type FightMove } from './events.ts';
import { planOf, playFightMove } from './fight-moves.ts';
import { stairsFound } from './ground.ts';
import { offerLevel, sign } from './offers.ts';
import { draftOf, type Action, type Offer, type Run } from './run.ts';
import { WALKS, nextStep, playWalk, type Walk } from './walks.ts';
import { takeTurn } from './turn.ts';

export const REFUSE = 'refuse';
export const signing = (id: DealId): string => `sign ${id}`;

/** One press that plays several ordinary turns. */
export type MultiTurnMove = Walk | FightMove;

export const isWalk = (move: string): move is Walk => WALKS.some((walk) => walk === move);
const isFightMove = (move: string): move is FightMove =>
  FIGHT_MOVES.some((which) => which === move);

/** The action that a move begins with. Undefined for an answer to an offer. */
export function firstActionOf(run: Run, move: string): Action | undefined {
  if (isFightMove(move)) return planOf(run, move)[0];
  if (!isWalk(move)) return actionNamed(move);
  const step = nextStep(run, move);
  return 'verb' in step ? step : undefined;
}

export const multiTurnMovesOf = (run: Run): MultiTurnMove[] =>
  [...WALKS, ...FIGHT_MOVES].filter((move) => firstActionOf(run, move));

export function movesOf(run: Run): string[] {
  if (run.fate !== 'playing') return [];
  if (run.offer)
    return [...run.offer.deals.map(signing), ...(run.offer.kind === 'level' ? [REFUSE] : [])];
  return [
    ...ACTIONS.filter((action) => isLegal(run, action)).map(moveText),
    ...multiTurnMovesOf(run),
  ];
}

function answer(run: Run, { kind, deals }: Offer, move: string): Played<Run> {
  const id = deals.find((deal) => signing(deal) === move);
  if (id) sign(run, id, kind);
  else if (kind === 'floor') return refused(msg('refused-forced'));
  else if (move === REFUSE) run.events.push({ type: 'refuse' });
  else return refused(msg('refused-offer'));
  run.offer = null;
  offerLevel(run);
  return { ok: true, state: run };
}

function perform(run: Run, action: Action): Played<Run> {
  const reason = refusalOf(run, action);
  if (reason) return refused(reason);
  if (action.verb === 'wait') run.events.push({ type: 'wait' });
  if (action.verb === 'move') run.events.push({ type: 'step', direction: action.direction });
  takeTurn(run, action);
  return { ok: true, state: run };
}

function dispatch(run: Run, move: string): Played<Run> {
  if (run.fate !== 'playing') return refused(msg('refused-over'));
  if (run.offer) return answer(run, run.offer, move);
  const action = actionNamed(move);
  if (action) return perform(run, action);
  if (isFightMove(move)) return playFightMove(run, move);
  return isWalk(move) ? playWalk(run, move) : refused(msg('refused-move'));
}

export function play(before: Run, move: string): Played<Run> {
  const run = draftOf(before);
  // An offer does not tell the traits of new enemies, so they wait for the board after it.
  run.events = before.offer ? eventsOf(before, 'meets') : [];
  const played = dispatch(run, move);
  if (run.depth === before.depth && !stairsFound(before) && stairsFound(run)) {
    run.events.push({ type: 'stairs-found' });
  }
  return played;
}
