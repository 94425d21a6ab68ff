import { makeCode, type Coded } from '../sessions/seeds/codes.ts';
import { isContestSeed } from '../sessions/seeds/contest-seeds.ts';
import { isDealt } from '../sessions/seeds/seeds.ts';
import { bucketOf } from '../sessions/seeds/setups.ts';
import type { Audience } from './feature.ts';
import { plainText } from './user-text.ts';

// A server can stop the bot from showing seeds that its members typed.

const isHidden = ({ server }: Audience, seed: string): boolean =>
  server?.hidesSeeds === true && !isDealt(seed) && !isContestSeed(seed);

/** Plain text such as "Seed: amber fox 42". */
export const seedText = (audience: Audience, seed: string, most?: number): string =>
  isHidden(audience, seed)
    ? audience.t('seed-hidden')
    : audience.t('seed-shown', { seed: plainText(seed, most) });

/** A level's code holds no words of a player's. */
export const codeText = (audience: Audience, { game, setup }: Coded): string =>
  makeCode(game, setup, bucketOf(game, setup) === null || !isHidden(audience, setup.seed));
