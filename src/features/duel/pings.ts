import type { BotServices } from '../../discord/feature.ts';
import { HOUR_MS } from '../../sessions/records/days.ts';
import { Throttle } from '../../sessions/throttle.ts';

const OPPONENTS_AN_HOUR = 10;

/** In memory, so that the limit stores nothing about the opponent and outlasts a deletion. */
const throttles = new WeakMap<BotServices, { pair: Throttle; challenger: Throttle }>();

/** Counts a ping, unless the challenger has pinged this opponent, or too many others, within the hour. */
export function takePing(services: BotServices, challenger: string, opponent: string): boolean {
  const own = throttles.get(services) ?? {
    pair: new Throttle(1, HOUR_MS),
    challenger: new Throttle(OPPONENTS_AN_HOUR, HOUR_MS),
  };
  throttles.set(services, own);
  const now = services.now();
  return (
    own.pair.take(`${challenger} ${opponent}`, now) === 0 &&
    own.challenger.take(challenger, now) === 0
  );
}
