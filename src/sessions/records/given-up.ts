import type { Game } from '../../core/game.ts';
import type { Result } from '../../core/rules.ts';
import { phrase, type Phrase } from '../../core/words.ts';
import { saidBy, type Said } from '../../words/index.ts';

/** Below every finished game. Its summary is in the bot's catalogue, not the game's. */
export const GIVEN_UP: Result = {
  won: false,
  rank: [Number.MAX_SAFE_INTEGER, 0],
  points: 0,
  summary: phrase('gave-up'),
  bests: [],
};

export const isGivenUp = (summary: Phrase | null): boolean => summary?.id === GIVEN_UP.summary.id;

export const summaryOf = (game: Game, summary: Phrase): Said =>
  isGivenUp(summary) ? summary : saidBy(game, summary);
