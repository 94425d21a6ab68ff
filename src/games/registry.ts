import type { Game } from '../core/game.ts';

export const GAMES: readonly Game[] = [];
