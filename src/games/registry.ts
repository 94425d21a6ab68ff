import type { Game } from '../core/game.ts';
import { bargain } from './bargain/index.ts';
import { shikon } from './shikon/index.ts';

export const GAMES: readonly Game[] = [bargain, shikon];
