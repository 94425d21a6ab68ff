import { DIRECTIONS, stepped } from '../../../engine/grid.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { DealId } from '../deals/ids.ts';
import { haltOf, nameOf } from '../words/names.ts';
import { SignedDeal } from './combat.ts';
import { targetOf } from './damage.ts';
import { enemyAt, STAIRS, tileAt, WALL } from './ground.ts';
import { inFight, type Action, type Run } from './run.ts';
import { termsOf } from './terms.ts';
import { isMired } from './terrain.ts';

export const WAIT: Action = { verb: 'wait' };

const towards = (verb: 'attack' | 'move'): Action[] =>
  DIRECTIONS.map((direction) => ({ verb, direction }));

export const ACTIONS: readonly Action[] = [...towards('attack'), WAIT, ...towards('move')];

export const moveText = (action: Action): string =>
  action.verb === 'wait' ? action.verb : `${action.verb} ${action.direction}`;

export const actionNamed = (move: string): Action | undefined =>
  ACTIONS.find((action) => moveText(action) === move);

export const descends = (run: Run, action: Action): boolean =>
  action.verb === 'move' && tileAt(run.floor, stepped(run.hero, action.direction)) === STAIRS;

const canStep = (run: Run): boolean =>
  ACTIONS.some((action) => action.verb === 'move' && isLegal(run, action));

function obstacleTo(run: Run, action: Action): MessageRef | undefined {
  // A hero who cannot leave the mire may strike from it, or mired enemies could hold them for ever.
  if (action.verb === 'attack' && isMired(run, run.hero) && canStep(run))
    return msg('refused-mire');
  if (action.verb !== 'move') return undefined;
  const to = stepped(run.hero, action.direction);
  const enemy = enemyAt(run, to);
  if (enemy) return msg('refused-enemy', { enemy: nameOf(enemy.kind) });
  if (tileAt(run.floor, to) === WALL) return msg('refused-wall');
  if (descends(run, action) && inFight(run)) return msg('refused-locked');
  return undefined;
}

export const stairsBarredBy = (run: Run): DealId | undefined =>
  termsOf(run, ({ barsStairs }) => barsStairs?.(run))[0]?.id;

/** The deal that rules out an action which would otherwise be possible. */
export function forbiddenBy(run: Run, action: Action): DealId | undefined {
  if (descends(run, action) && !inFight(run)) return stairsBarredBy(run);
  const term = termsOf(run, ({ forbids }) => forbids).find(({ id, clause }) =>
    clause.forbids?.(new SignedDeal(run, id), action),
  );
  if (!term || obstacleTo(run, action)) return undefined;
  // However the deals combine, a hero who may do nothing else may wait.
  const cornered =
    action.verb === 'wait' &&
    !ACTIONS.some((other) => other.verb !== 'wait' && isLegal(run, other));
  return cornered ? undefined : term.id;
}

export function refusalOf(run: Run, action: Action): MessageRef | undefined {
  const obstacle = obstacleTo(run, action);
  const deal = obstacle ? undefined : forbiddenBy(run, action);
  return deal ? haltOf(run, { type: 'forbidden', cause: deal }) : obstacle;
}

export const isLegal = (run: Run, action: Action): boolean => refusalOf(run, action) === undefined;

/** Every legal action but attacks on empty tiles, which do just what waiting does. */
export const optionsIn = (run: Run): Action[] =>
  ACTIONS.filter(
    (action) =>
      (action.verb !== 'attack' || targetOf(run, action.direction)) && isLegal(run, action),
  );
