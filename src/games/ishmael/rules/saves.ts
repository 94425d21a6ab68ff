import type { Saves } from '../../../engine/rules.ts';
import type { Battle } from './battle.ts';

export const saves: Saves<Battle> = {
  format: 1,
  upgrade: (stored) => stored as Battle,
};
