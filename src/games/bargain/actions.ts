import { DIRECTIONS, stepped } from '../../core/grid.ts';
import { nameOf } from './bestiary.ts';
import { SignedPact } from './combat.ts';
import type { DealId } from './deals/deal.ts';
import { DEALS } from './deals/index.ts';
import { enemyAt, STAIRS, tileAt, WALL } from './ground.ts';
import { inFight } from './run.ts';
import type { Action, Run } from './run.ts';
import { termsOn } from './terms.ts';

export const WAIT: Action = { verb: 'wait' };

export const ACTIONS: readonly Action[] = [
  ...DIRECTIONS.map((direction): Action => ({ verb: 'attack', direction })),
  WAIT,
  ...DIRECTIONS.map((direction): Action => ({ verb: 'move', direction })),
];

export const moveText = (action: Action): string =>
  action.verb === 'wait' ? action.verb : `${action.verb} ${action.direction}`;

export const descends = (run: Run, action: Action): boolean =>
  action.verb === 'move' && tileAt(run.floor, stepped(run.hero, action.direction)) === STAIRS;

function obstacleTo(run: Run, action: Action): string | undefined {
  if (action.verb !== 'move') return undefined;
  const to = stepped(run.hero, action.direction);
  const enemy = enemyAt(run, to);
  if (enemy) return `${nameOf(enemy)} is in the way.`;
  if (tileAt(run.floor, to) === WALL) return 'A wall is in the way.';
  if (descends(run, action) && inFight(run))
    return 'The stairs are locked while an enemy is in view.';
  return undefined;
}

export const stairsBarredBy = (run: Run): DealId | undefined =>
  termsOn(run, 'barsStairs').find(({ clause }) => clause.barsStairs?.(run))?.id;

/** The deal that rules out an action which would otherwise be possible. */
export function forbiddenBy(run: Run, action: Action): DealId | undefined {
  if (descends(run, action) && !inFight(run)) return stairsBarredBy(run);
  const term = termsOn(run, 'forbids').find(({ id, clause }) =>
    clause.forbids?.(new SignedPact(run, id), action),
  );
  if (!term || obstacleTo(run, action)) return undefined;
  // However the deals combine, a hero who may do nothing else may wait.
  const cornered =
    action.verb === 'wait' &&
    !ACTIONS.some((other) => other.verb !== 'wait' && isLegal(run, other));
  return cornered ? undefined : term.id;
}

export const forbidding = (id: DealId): string =>
  `${DEALS[id].name} forbids it. ${DEALS[id].downside.text}`;

export function refusalOf(run: Run, action: Action): string | undefined {
  const obstacle = obstacleTo(run, action);
  const deal = obstacle ? undefined : forbiddenBy(run, action);
  return deal ? forbidding(deal) : obstacle;
}

export const isLegal = (run: Run, action: Action): boolean => refusalOf(run, action) === undefined;
