import { manhattan } from '../../../engine/grid.ts';
import { at, sum } from '../../../engine/lists.ts';
import { refused, type Played } from '../../../engine/rules.ts';
import { haltOf } from '../words/names.ts';
import { ACTIONS, isLegal, WAIT } from './actions.ts';
import { balanceOf } from './balance.ts';
import { targetOf } from './damage.ts';
import { eventsOf, type FightMove, type Interruption } from './events.ts';
import { foresee, knownOf } from './foresight.ts';
import { draftOf, inDanger, inFight, type Action, type Run } from './run.ts';
import { takeTurn } from './turn.ts';

// The multi-turn moves of a fight. Each is made of ordinary actions.

/** The best of the blows that land, or else a wait. */
function plainAction(known: Run): Action | undefined {
  let [best, least]: [Action | undefined, number] = [undefined, Infinity];
  for (const action of ACTIONS) {
    const target = action.verb === 'attack' && targetOf(known, action.direction);
    if (target && target.health < least && isLegal(known, action))
      [best, least] = [action, target.health];
  }
  return best ?? (isLegal(known, WAIT) ? WAIT : undefined);
}

/** Whether each enemy stands where it stood, as hurt and as rested. */
const isUnchanged = ({ enemies }: Run, { enemies: before }: Run): boolean =>
  enemies.length === before.length &&
  enemies.every(({ x, y, health, resting }, i) => {
    const was = at(before, i);
    return x === was.x && y === was.y && health === was.health && resting === was.resting;
  });

const mostTurns = (run: Run): number => (inFight(run) ? (balanceOf(run).turnsInOnePress ?? 0) : 0);

const isClose = ({ marks, enemies, hero }: Run): boolean =>
  marks.length > 0 || enemies.some((enemy) => manhattan(enemy, hero) <= 2);

/**
 * The actions of a multi-turn move, which cost the hero nothing as far as the screen shows. Finish goes as
 * far as its last kill, or the end of the fight. Hold waits until an enemy is two steps away or a
 * blow is marked.
 */
function actionsOf(start: Run, move: FightMove, most = mostTurns(start)): Action[] {
  const plan: Action[] = [];
  let worthwhile = 0;
  for (let known = start; plan.length < most;) {
    if (!inDanger(known) || (move === 'hold' && isClose(known))) break;
    const action = move === 'hold' ? isLegal(known, WAIT) && WAIT : plainAction(known);
    if (!action) break;
    const next = foresee(known, action);
    const hurts = next.events.some(
      ({ type }) => type === 'hurt' || type === 'costs' || type === 'shrinks',
    );
    if (hurts || isUnchanged(next, known)) break;
    plan.push(action);
    if (move === 'hold' || next.kills > known.kills || !inDanger(next)) worthwhile = plan.length;
    known = next;
  }
  return plan.slice(0, worthwhile);
}

/** Blow after blow at one enemy until it falls, whatever that costs, so long as it is not the hero's life. */
function tradeOf(run: Run, start: Run): Action[] {
  const most = mostTurns(run);
  const blow = most > 0 ? plainAction(start) : undefined;
  const target = blow?.verb === 'attack' && targetOf(run, blow.direction);
  if (!target) return [];
  const plan: Action[] = [];
  for (
    let now = start;
    plan.length < most && targetOf(now, blow.direction)?.id === target.id && isLegal(now, blow);
  ) {
    now = foresee(now, blow);
    plan.push(blow);
    const { fate, events, enemies } = now;
    if (fate === 'death' || events.some(({ type }) => type === 'reprieves')) break;
    if (!enemies.some(({ id }) => id === target.id)) return plan;
  }
  return [];
}

/** Empty if it would save no press. Trade is for when Finish is not to be had. */
export function planOf(run: Run, move: FightMove): Action[] {
  if (mostTurns(run) === 0) return [];
  const start = knownOf(run);
  const plan = move === 'trade' ? tradeOf(run, start) : actionsOf(start, move);
  return plan.length < 2 || (move === 'trade' && planOf(run, 'finish').length > 0) ? [] : plan;
}

/** Planned afresh after each turn, since an enemy may have come into view. */
export function nextOf(run: Run, move: FightMove): Action | undefined {
  if (run.offer || run.fate !== 'playing') return undefined;
  // Finish must look ahead for a kill, but each wait of Hold stands by itself.
  const most = Math.min(mostTurns(run), move === 'hold' ? 1 : Infinity);
  return actionsOf(knownOf(run), move, most)[0];
}

/** Trade stops as soon as a turn does not go as it was foreseen. */
const wentAsForeseen = (run: Run, expected: Run): boolean =>
  !run.offer && run.hero.health === expected.hero.health && isUnchanged(knownOf(run), expected);

/** What the last turn brought that no plan could count on. */
function interruptionOf(run: Run, before: Run): Interruption {
  const wasInView = ({ id }: { id: number }): boolean | undefined =>
    before.enemies.find((enemy) => enemy.id === id)?.inView;
  if (run.offer) return 'level';
  if (run.enemies.some((enemy) => enemy.inView && wasInView(enemy) === false)) return 'appeared';
  return run.enemies.some((enemy) => !enemy.inView && wasInView(enemy)) ? 'slipped' : 'unforeseen';
}

const slainIn = (run: Run): number =>
  eventsOf(run, 'slay').filter(({ cause }) => cause === 'hero').length;

function slainBy(plan: Action[], start: Run): number {
  let known = start;
  return sum(plan.map((action) => slainIn((known = foresee(known, action)))));
}

export function playFightMove(run: Run, which: FightMove): Played<Run> {
  const plan = planOf(run, which);
  if (plan.length === 0) return refused(haltOf(run, { type: 'unsettled' }));
  const [blow] = plan;
  const target = which === 'trade' && blow?.verb === 'attack' && targetOf(run, blow.direction);
  const most = which === 'trade' ? plan.length : (balanceOf(run).turnsInOnePress ?? 0);
  const start = knownOf(run);
  let [turns, before] = [0, run];
  for (let action = blow; action && turns < most; turns++) {
    before = draftOf(run);
    takeTurn(run, action);
    if (which !== 'trade') action = nextOf(run, which);
    else if (!wentAsForeseen(run, foresee(knownOf(before), action))) action = undefined;
  }
  run.events.unshift({ type: 'fought', move: which, amount: turns });
  if (run.fate !== 'playing') return { ok: true, state: run };
  if (target ? target.health > 0 : turns < plan.length)
    run.events.push({ type: 'interrupted', reason: interruptionOf(run, before) });
  else if (which === 'finish' && slainIn(run) < slainBy(plan, start))
    run.events.push({ type: 'interrupted', reason: turns < most ? 'unforeseen' : 'limit' });
  return { ok: true, state: run };
}
