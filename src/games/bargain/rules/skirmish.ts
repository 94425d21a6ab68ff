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

export const SKIRMISHES = ['finish', 'trade', 'hold'] as const;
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
  enemies.reduce((text, { x, y, health, resting }) => `${text}${x},${y},${health},${resting};`, '');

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

/** Blow after blow at one enemy until it falls, whatever that costs, so long as it is not the hero's life. */
function tradeOf(run: Run): Action[] {
  const most = inFight(run) ? (balanceOf(run).settledTurns ?? 0) : 0;
  const start = most > 0 ? knownOf(run) : undefined;
  const blow = start && plainAction(start);
  const target = blow?.verb === 'attack' && targetOf(run, blow.direction);
  if (!start || !target) return [];
  const plan: Action[] = [];
  for (
    let known = start;
    plan.length < most && targetOf(known, blow.direction)?.id === target.id && isLegal(known, blow);
  ) {
    known = foresee(known, blow);
    plan.push(blow);
    if (known.fate === 'death' || known.events.some(({ type }) => type === 'reprieves')) break;
    if (!known.enemies.some(({ id }) => id === target.id)) return plan;
  }
  return [];
}

/** The health that a plan takes, as far as the screen shows. */
export const lossOf = (run: Run, plan: Action[]): number =>
  run.hero.health - plan.reduce(foresee, knownOf(run)).hero.health;

/** Empty if it would save no press. Trade is for when Finish is not to be had. */
export function planOf(run: Run, skirmish: Skirmish): Action[] {
  const plan = skirmish === 'trade' ? tradeOf(run) : actionsOf(run, skirmish);
  return plan.length < 2 || (skirmish === 'trade' && planOf(run, 'finish').length > 0) ? [] : plan;
}

/** Planned afresh after each turn, since an enemy may have come into view. */
export const nextOf = (run: Run, skirmish: Skirmish): Action | undefined =>
  run.offer || run.fate !== 'playing' ? undefined : actionsOf(run, skirmish)[0];

/** Its cost was quoted, so it stops as soon as the fight is not as it was foreseen. */
function trade(run: Run, plan: Action[]): void {
  for (const action of plan) {
    const expected = foresee(knownOf(run), action);
    takeTurn(run, action);
    if (
      run.offer ||
      run.hero.health !== expected.hero.health ||
      placesOf(knownOf(run)) !== placesOf(expected)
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
