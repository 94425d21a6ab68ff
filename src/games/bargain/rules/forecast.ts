import { range } from '../../../engine/lists.ts';
import type { DealId } from '../deals/ids.ts';
import { announce } from './combat.ts';
import { guessesAt, knownOf, type Prospect } from './foresight.ts';
import type { Action, Run } from './run.ts';
import { termsOn } from './terms.ts';
import { travel, type Journey } from './travel.ts';

// Every forecast is a move played on a copy of what the screen has shown.

/** What a press does to the hero by the end of its turn. */
export interface Outcome {
  loss: number;
  fatal: boolean;
  /** It would be fatal, but that a deal puts off the death. */
  reprieved: boolean;
  slays: boolean;
}

export interface Forecast extends Outcome {
  /** Ground that has not been seen could change it. This is the worse of the two guesses. */
  unsure: boolean;
}

export function outcomeOf(before: Run, after: Run): Outcome {
  return {
    loss: before.hero.health - after.hero.health,
    fatal: after.fate === 'death',
    reprieved: after.events.some(({ type }) => type === 'reprieves'),
    slays: after.kills > before.kills,
  };
}

const gravity = ({ fatal, reprieved, loss, slays }: Outcome): number =>
  1e4 * Number(fatal) + 1e3 * Number(reprieved) + 2 * loss - Number(slays);

/** Forecasts any legal action of this run. */
export const forecaster =
  (run: Run, { walled, open } = guessesAt(run)) =>
  (action: Action): Forecast => {
    const one = outcomeOf(run, walled.after(action).known);
    const other = outcomeOf(run, open.after(action).known);
    const { loss, fatal, reprieved, slays } = gravity(other) > gravity(one) ? other : one;
    return { loss, fatal, reprieved, slays, unsure: gravity(one) !== gravity(other) };
  };

/** The health that a plan takes. It was made for walls, and is unsure if open ground would change that. */
export function costOf(
  run: Run,
  plan: Action[],
  { walled, open } = guessesAt(run),
): Pick<Forecast, 'loss' | 'unsure'> {
  const healthAfter = (start: Prospect): number =>
    plan.reduce((now, action) => (now.known.fate === 'playing' ? now.after(action) : now), start)
      .known.hero.health;
  const health = healthAfter(walled);
  return { loss: run.hero.health - health, unsure: healthAfter(open) !== health };
}

const tollIn = ({ events }: Run): DealId | undefined =>
  events.flatMap((event) =>
    event.type === 'costs' || event.type === 'shrinks' ? event.cause : [],
  )[0];

/** The deal that may take health on a journey that can be begun. Nobody knows how long exploring takes. */
export function tollOf(run: Run, journey: Journey): DealId | undefined {
  if ((['turn', 'step', 'stairs'] as const).every((topic) => termsOn(run, topic).length === 0))
    return undefined;
  const copy = knownOf(run);
  if (journey === 'stairs') travel(copy, journey);
  else if (termsOn(run, 'turn').length > 0) {
    copy.hero.still = 0;
    range(run.floor.tiles.length).some(() => {
      announce(copy, 'turn', null);
      return tollIn(copy);
    });
  }
  return tollIn(copy);
}
