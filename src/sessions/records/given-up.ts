import type { Game } from '../../engine/game.ts';
import type { Result } from '../../engine/rules.ts';
import { fromGame, type CatalogueMessage } from '../../i18n/bot-catalogue.ts';
import { msg, type MessageRef } from '../../i18n/translator.ts';

/** Below every finished game. Its summary is in the bot's catalogue, not the game's. */
export const GIVEN_UP: Result = {
  won: false,
  rank: [Number.MAX_SAFE_INTEGER, 0],
  points: 0,
  summary: msg('gave-up'),
  bests: [],
};

export const isGivenUp = (summary: MessageRef | null): boolean =>
  summary?.id === GIVEN_UP.summary.id;

export const summaryOf = (game: Game, summary: MessageRef): CatalogueMessage =>
  isGivenUp(summary) ? summary : fromGame(game, summary);
