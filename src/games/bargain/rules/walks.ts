import type { Direction } from '../../../engine/grid.ts';
import { refused, type Played } from '../../../engine/rules.ts';
import { haltOf } from '../words/names.ts';
import { descends, stairsBarredBy } from './actions.ts';
import { balanceOf } from './balance.ts';
import type { Halt } from './events.ts';
import { STAIRS, stairsFound, wayTo, wayToUnseen } from './ground.ts';
import { draftOf, inFight, type Action, type Run } from './run.ts';
import { resolve, takeTurn } from './turn.ts';

/** The multi-turn moves outside a fight. */
export const WALKS = ['explore', 'stairs'] as const;
export type Walk = (typeof WALKS)[number];

function wayToStairs(run: Run): Direction | undefined {
  const { floor, hero } = run;
  if (!stairsFound(run)) return undefined;
  return wayTo(floor, hero, (cell) => floor.tiles[cell] === STAIRS)?.direction;
}

/** The next step of a walk, or why there is none. */
export function nextStep(run: Run, walk: Walk): Action | Halt {
  if (inFight(run)) return { type: 'in-fight' };
  if (run.marks.length > 0) return { type: 'marked' };
  const direction = walk === 'explore' ? wayToUnseen(run) : wayToStairs(run);
  if (!direction) return { type: walk === 'explore' ? 'explored' : 'no-way' };
  const step: Action = { verb: 'move', direction };
  const deal = walk === 'stairs' ? stairsBarredBy(run) : undefined;
  if (deal) return { type: 'forbidden', cause: deal };
  if (descends(run, step)) return step;
  const trial = draftOf(run);
  resolve(trial, step);
  return trial.killer ? { type: 'fatal', cause: trial.killer } : step;
}

/** Ordinary steps, one turn each, until there is something to decide. */
export function playWalk(run: Run, walk: Walk): Played<Run> {
  const { depth, turn } = run;
  const hadStairs = stairsFound(run);
  let step = nextStep(run, walk);
  if ('type' in step) return refused(haltOf(run, step));
  while ('verb' in step) {
    takeTurn(run, step);
    if (run.offer || run.depth !== depth) break;
    // In a hall the stairs are no decision until the rest has been seen.
    if (!hadStairs && stairsFound(run) && !balanceOf(run).halls) break;
    step = nextStep(run, walk);
  }
  run.events.unshift({ type: 'walk', amount: run.turn - turn });
  if (run.depth > depth) return { ok: true, state: run };
  if (inFight(run)) run.events.push({ type: 'interrupted', reason: 'appeared' });
  else if (run.offer) run.events.push({ type: 'interrupted', reason: 'level' });
  else if ('type' in step) run.events.push(step);
  return { ok: true, state: run };
}
