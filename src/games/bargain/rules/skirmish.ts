import { manhattan } from '../../../core/grid.ts';
import { refused, type Played } from '../../../core/rules.ts';
import { haltOf } from '../words/names.ts';
import { ACTIONS, isLegal, WAIT } from './actions.ts';
import { balanceOf } from './balance.ts';
import { targetOf } from './combat.ts';
import { foresee, knownOf } from './foresight.ts';
import { inDanger, inFight, type Action, type Run } from './run.ts';
import { takeTurn } from './turn.ts';

// Several turns of a fight in one press, each an ordinary action, where nothing is left to decide.

export const SKIRMISHES = ['finish', 'hold'] as const;
export type Skirmish = (typeof SKIRMISHES)[number];

/** The best of the blows that land, or else a wait. */
function plainAction(known: Run): Action | undefined {
  const blows = ACTIONS.filter(
    (action) =>
      action.verb === 'attack' && targetOf(known, action.direction) && isLegal(known, action),
  );
  const health = (action: Action): number =>
    action.verb === 'attack' ? (targetOf(known, action.direction)?.health ?? 0) : 0;
  return (
    blows.sort((a, b) => health(a) - health(b))[0] ?? (isLegal(known, WAIT) ? WAIT : undefined)
  );
}

const placesOf = ({ enemies }: Run): string =>
  enemies.map(({ x, y, health, resting }) => [x, y, health, resting]).join();

/**
 * The actions of a skirmish, which cost the hero nothing as far as the screen shows. Finish goes as
 * far as its last kill, or the end of the fight. Hold waits until an enemy is two steps away or a
 * blow is marked.
 */
function actionsOf(run: Run, skirmish: Skirmish): Action[] {
  const most = inFight(run) ? (balanceOf(run).settledTurns ?? 0) : 0;
  const plan: Action[] = [];
  let known = most > 0 ? knownOf(run) : run;
  let worthwhile = 0;
  const isClose = (): boolean =>
    known.marks.length > 0 || known.enemies.some((enemy) => manhattan(enemy, known.hero) <= 2);
  while (plan.length < most && inDanger(known) && !(skirmish === 'hold' && isClose())) {
    const action = skirmish === 'hold' ? isLegal(known, WAIT) && WAIT : plainAction(known);
    if (!action) break;
    const next = foresee(known, action);
    const hurts = next.events.some(
      ({ type }) => type === 'hurt' || type === 'costs' || type === 'shrinks',
    );
    if (hurts || placesOf(next) === placesOf(known)) break;
    plan.push(action);
    if (skirmish === 'hold' || next.kills > known.kills || !inDanger(next))
      worthwhile = plan.length;
    known = next;
  }
  return plan.slice(0, worthwhile);
}

/** Empty if it would save no press. */
export function planOf(run: Run, skirmish: Skirmish): Action[] {
  const plan = actionsOf(run, skirmish);
  return plan.length < 2 ? [] : plan;
}

/** Planned afresh after each turn, since an enemy may have come into view. */
export const nextOf = (run: Run, skirmish: Skirmish): Action | undefined =>
  run.offer || run.fate !== 'playing' ? undefined : actionsOf(run, skirmish)[0];

export function skirmish(run: Run, which: Skirmish): Played<Run> {
  if (planOf(run, which).length === 0) return refused(haltOf(run, { type: 'unsettled' }));
  const last = run.turn + (balanceOf(run).settledTurns ?? 0);
  for (let action = nextOf(run, which); action && run.turn < last; action = nextOf(run, which))
    takeTurn(run, action);
  return { ok: true, state: run };
}
