import { createHmac, randomBytes } from 'node:crypto';
import { dayOf } from '../records/days.ts';

export const DUEL_SEED = 'duel ';
export const CUP_SEED = 'cup ';

/** A duel's or a cup's seed, which nobody can guess. */
export const secretSeed = (prefix: string): string => prefix + randomBytes(10).toString('hex');

/** It has a key that nobody can work out without the secret. A later attempt has another. */
export function seedOfDay(day: string, secret: string, attempt = 0): string {
  const key = createHmac('sha256', secret)
    .update(day + '+'.repeat(attempt))
    .digest('hex')
    .slice(0, 12);
  return `daily ${day.replaceAll('-', ' ')} key ${key}`;
}

/** Undefined for a seed that is no daily's. Stored dailies may have no key. */
export function dayOfSeed(seed: string): string | undefined {
  const day = /^daily (\d{4} \d\d \d\d)( key [0-9a-f]{12})?( try \d+)*$/
    .exec(seed)?.[1]
    ?.replaceAll(' ', '-');
  const time = Date.parse(day ?? '');
  return !Number.isNaN(time) && dayOf(time) === day ? day : undefined;
}

/** Whether it has the form of a seed that the bot made for a contest, which holds no words of a player's. */
export const isContestSeed = (seed: string): boolean =>
  dayOfSeed(seed) !== undefined || /^(duel|cup) [0-9a-f]{20}$/.test(seed);
