import { refused, type Played } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { ACTIONS, isLegal, moveText, refusalOf } from './actions.ts';
import { stairsFound } from './ground.ts';
import { offerLevel, sign } from './offers.ts';
import { draftOf, type Action, type Offer, type Run } from './run.ts';
import { planOf, skirmish, SKIRMISHES } from './skirmish.ts';
import { JOURNEYS, nextStep, travel } from './travel.ts';
import { takeTurn } from './turn.ts';

export const REFUSE = 'refuse';
export const signing = (id: DealId): string => `sign ${id}`;

const EARLIER_KEPT = 2;

export function movesOf(run: Run): string[] {
  if (run.fate !== 'playing') return [];
  if (run.offer)
    return [...run.offer.deals.map(signing), ...(run.offer.kind === 'level' ? [REFUSE] : [])];
  return [
    ...ACTIONS.filter((action) => isLegal(run, action)).map(moveText),
    ...JOURNEYS.filter((journey) => 'verb' in nextStep(run, journey)),
    ...SKIRMISHES.filter((which) => planOf(run, which).length > 0),
  ];
}

function answer(run: Run, { kind, deals }: Offer, move: string): Played<Run> {
  const id = deals.find((deal) => signing(deal) === move);
  if (id) sign(run, id, kind);
  else if (kind === 'floor') return refused(msg('refused-toll'));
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
  const action = ACTIONS.find((candidate) => moveText(candidate) === move);
  if (action) return perform(run, action);
  const which = SKIRMISHES.find((candidate) => candidate === move);
  if (which) return skirmish(run, which);
  const journey = JOURNEYS.find((candidate) => candidate === move);
  return journey ? travel(run, journey) : refused(msg('refused-move'));
}

export function play(before: Run, move: string): Played<Run> {
  const run = draftOf(before);
  run.earlier = [...before.earlier, ...before.events].slice(-EARLIER_KEPT);
  run.events = [];
  const played = dispatch(run, move);
  if (run.depth === before.depth && !stairsFound(before) && stairsFound(run)) {
    run.events.push({ type: 'stairs-found' });
  }
  return played;
}
