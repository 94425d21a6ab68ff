import type { Stream } from '../../../engine/random.ts';
import { moveText, WAIT } from '../rules/actions.ts';
import type { FightMove } from '../rules/events.ts';
import { planOf } from '../rules/fight-moves.ts';
import { foresee } from '../rules/foresight.ts';
import { inDanger, inFight, type Run } from '../rules/run.ts';
import { statOf } from '../rules/stats.ts';
import { choose } from './appraisal.ts';
import { CIRCLES, naive, repeatCounter, type Player } from './players.ts';
import { bestAction } from './tactics.ts';

const DEPTH = { turns: 5, lines: 8 };
/** Turns it waits for an enemy that has slipped out of sight. */
const LURK = 2;

/** Whether a multi-turn move ends the fight for nothing, or does just what its own search would. */
function approves(known: Run, fightMove: FightMove, boldness: number): boolean {
  const plan = planOf(known, fightMove);
  if (fightMove === 'finish' && !inDanger(plan.reduce(foresee, known))) return true;
  return plan.every(
    (action, i) =>
      moveText(action) ===
      moveText(bestAction(plan.slice(0, i).reduce(foresee, known), boldness, DEPTH)),
  );
}

/** Searches in a fight, more boldly each time it finds itself in the same position. */
export function careful(rolls: Stream): Player {
  const plod = naive(rolls);
  const repeatsOf = repeatCounter();
  let lurking = 0;
  return (known, moves) => {
    if (known.offer) return choose(known, known.offer);
    const repeats = repeatsOf(known);
    if (repeats > CIRCLES) return plod(known, moves);
    if (inDanger(known)) {
      lurking = 0;
      // While they are far off, the ground that it stands on is as good as any.
      if (moves.includes('hold') && repeats === 0) return 'hold';
      const fightMove = (['finish', 'trade'] as const).find((move) => moves.includes(move));
      if (fightMove && approves(known, fightMove, 1 + repeats)) return fightMove;
      const action = bestAction(known, 1 + repeats, DEPTH);
      lurking = repeats === 0 && inFight(foresee(known, action)) ? LURK : 0;
      return action.verb === 'wait' && moves.includes('hold') ? 'hold' : moveText(action);
    }
    // Whatever slipped out of sight is still coming, and is better met standing.
    if (lurking-- > 0 && foresee(known, WAIT).hero.health === known.hero.health) return 'wait';
    // Looks for more XP only with health that the stairs would give back anyway.
    const { health, maxHealth } = known.hero;
    const spare = health + statOf(known, 'stairHealing') > maxHealth;
    return !spare && moves.includes('stairs') ? 'stairs' : plod(known, moves);
  };
}
