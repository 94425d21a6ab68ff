import { manhattan } from '../../../engine/grid.ts';
import { at } from '../../../engine/lists.ts';
import { refused, type Played } from '../../../engine/rules.ts';
import { haltOf } from '../words/names.ts';
import { ACTIONS, isLegal, WAIT } from './actions.ts';
import { balanceOf } from './balance.ts';
import { targetOf } from './combat.ts';
import { foresee, knownOf, Prospect } from './foresight.ts';
import { inDanger, inFight, type Action, type Run } from './run.ts';
import { takeTurn } from './turn.ts';

// Several turns of a fight in one press, each an ordinary action, where nothing is left to decide.

export const SKIRMISHES = ['finish', 'trade', 'hold'] as const;
export type Skirmish = (typeof SKIRMISHES)[number];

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

const mostTurns = (run: Run): number => (inFight(run) ? (balanceOf(run).settledTurns ?? 0) : 0);

const isClose = ({ marks, enemies, hero }: Run): boolean =>
  marks.length > 0 || enemies.some((enemy) => manhattan(enemy, hero) <= 2);

/**
 * The actions of a skirmish, which cost the hero nothing as far as the screen shows. Finish goes as
 * far as its last kill, or the end of the fight. Hold waits until an enemy is two steps away or a
 * blow is marked.
 */
function actionsOf(start: Prospect, skirmish: Skirmish): Action[] {
  const most = mostTurns(start.known);
  const plan: Action[] = [];
  let worthwhile = 0;
  for (let now = start; plan.length < most;) {
    const { known } = now;
    if (!inDanger(known) || (skirmish === 'hold' && isClose(known))) break;
    const action = skirmish === 'hold' ? isLegal(known, WAIT) && WAIT : plainAction(known);
    if (!action) break;
    now = now.after(action);
    const next = now.known;
    const hurts = next.events.some(
      ({ type }) => type === 'hurt' || type === 'costs' || type === 'shrinks',
    );
    if (hurts || isUnchanged(next, known)) break;
    plan.push(action);
    if (skirmish === 'hold' || next.kills > known.kills || !inDanger(next))
      worthwhile = plan.length;
  }
  return plan.slice(0, worthwhile);
}

/** Blow after blow at one enemy until it falls, whatever that costs, so long as it is not the hero's life. */
function tradeOf(run: Run, start: Prospect): Action[] {
  const most = mostTurns(run);
  const blow = most > 0 ? plainAction(start.known) : undefined;
  const target = blow?.verb === 'attack' && targetOf(run, blow.direction);
  if (!target) return [];
  const plan: Action[] = [];
  for (
    let now = start;
    plan.length < most &&
    targetOf(now.known, blow.direction)?.id === target.id &&
    isLegal(now.known, blow);
  ) {
    now = now.after(blow);
    plan.push(blow);
    const { fate, events, enemies } = now.known;
    if (fate === 'death' || events.some(({ type }) => type === 'reprieves')) break;
    if (!enemies.some(({ id }) => id === target.id)) return plan;
  }
  return [];
}

/** Empty if it would save no press. Trade is for when Finish is not to be had. */
export function planOf(run: Run, skirmish: Skirmish, start = new Prospect(knownOf(run))): Action[] {
  const plan = skirmish === 'trade' ? tradeOf(run, start) : actionsOf(start, skirmish);
  return plan.length < 2 || (skirmish === 'trade' && planOf(run, 'finish', start).length > 0)
    ? []
    : plan;
}

/** Planned afresh after each turn, since an enemy may have come into view. */
export const nextOf = (run: Run, skirmish: Skirmish): Action | undefined =>
  run.offer || run.fate !== 'playing'
    ? undefined
    : actionsOf(new Prospect(knownOf(run)), skirmish)[0];

/** Its cost was quoted, so it stops as soon as the fight is not as it was foreseen. */
function trade(run: Run, plan: Action[]): void {
  for (const action of plan) {
    const expected = foresee(knownOf(run), action);
    takeTurn(run, action);
    if (
      run.offer ||
      run.hero.health !== expected.hero.health ||
      !isUnchanged(knownOf(run), expected)
    )
      return;
  }
}

export function skirmish(run: Run, which: Skirmish): Played<Run> {
  const plan = planOf(run, which);
  if (plan.length === 0) return refused(haltOf(run, { type: 'unsettled' }));
  const last = run.turn + (balanceOf(run).settledTurns ?? 0);
  if (which === 'trade') trade(run, plan);
  else
    for (let action = nextOf(run, which); action && run.turn < last; action = nextOf(run, which))
      takeTurn(run, action);
  return { ok: true, state: run };
}
