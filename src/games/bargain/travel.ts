import type { Played } from '../../core/game.ts';
import type { Direction } from '../../core/grid.ts';
import { counted } from '../../core/english.ts';
import { descends, forbidding, stairsBarredBy } from './actions.ts';
import { STAIRS, stairsFound, wayTo, wayToUnseen } from './ground.ts';
import { draftOf, inFight } from './run.ts';
import type { Action, Run } from './run.ts';
import { resolve, takeTurn } from './turn.ts';

export const JOURNEYS = ['explore', 'stairs'] as const;
export type Journey = (typeof JOURNEYS)[number];

function wayToStairs(run: Run): Direction | undefined {
  const { floor, hero } = run;
  if (!stairsFound(run)) return undefined;
  return wayTo(floor, hero, (cell) => floor.tiles[cell] === STAIRS)?.direction;
}

/** The next step of a journey, or why there is none. */
export function nextStep(run: Run, journey: Journey): Action | string {
  if (inFight(run)) return 'Not with an enemy in view.';
  if (run.marks.length > 0) return 'Not while a marked blow is about to land.';
  const direction = journey === 'explore' ? wayToUnseen(run) : wayToStairs(run);
  if (!direction) {
    return journey === 'explore'
      ? 'There is nothing left to explore.'
      : 'You know no way to any stairs.';
  }
  const step: Action = { verb: 'move', direction };
  const deal = journey === 'stairs' ? stairsBarredBy(run) : undefined;
  if (deal) return forbidding(deal);
  if (descends(run, step)) return step;
  const trial = draftOf(run);
  resolve(trial, step);
  return trial.killer ? `The next step would kill you: ${trial.killer}.` : step;
}

/** Ordinary steps, one turn each, until there is something to decide. */
export function travel(run: Run, journey: Journey): Played<Run> {
  const { depth, turn } = run;
  const hadStairs = stairsFound(run);
  let step = nextStep(run, journey);
  if (typeof step === 'string') return { ok: false, reason: step };
  while (typeof step !== 'string') {
    takeTurn(run, step);
    if (run.offer || run.depth !== depth) break;
    if (!hadStairs && stairsFound(run)) break;
    step = nextStep(run, journey);
  }
  run.events.unshift(`You walk ${counted(run.turn - turn, 'step')}.`);
  if (typeof step === 'string' && !inFight(run)) run.events.push(step);
  return { ok: true, state: run };
}
