import { range } from '../../../core/lists.ts';
import type { DealId } from '../deals/ids.ts';
import { announce } from './combat.ts';
import { foresee, knownOf } from './foresight.ts';
import { GROUND, WALL } from './ground.ts';
import { draftOf, type Action, type Run } from './run.ts';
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
export function forecaster(run: Run): (action: Action) => Forecast {
  const [walled, open] = [knownOf(run, WALL), knownOf(run, GROUND)];
  return (action) => {
    const one = outcomeOf(run, foresee(walled, action));
    const other =
      open.floor.tiles === walled.floor.tiles ? one : outcomeOf(run, foresee(open, action));
    return {
      ...(gravity(other) > gravity(one) ? other : one),
      unsure: gravity(one) !== gravity(other),
    };
  };
}

const tollIn = ({ events }: Run): DealId | undefined =>
  events.flatMap((event) =>
    event.type === 'costs' || event.type === 'shrinks' ? event.cause : [],
  )[0];

/** The deal that may take health on a journey that can be begun. Nobody knows how long exploring takes. */
export function tollOf(run: Run, journey: Journey): DealId | undefined {
  if ((['turn', 'step', 'stairs'] as const).every((topic) => termsOn(run, topic).length === 0))
    return undefined;
  const copy = draftOf(knownOf(run));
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
