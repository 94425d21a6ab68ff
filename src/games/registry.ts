import type { Game } from '../core/game.ts';
import { shikon } from './shikon/index.ts';

export const GAMES: readonly Game[] = [shikon];
