import type { Game } from '../engine/game.ts';
import { bargain } from './bargain/index.ts';
import { ishmael } from './ishmael/index.ts';
import { shikon } from './shikon/index.ts';

export const GAMES: readonly Game[] = [ishmael, bargain, shikon];
