import type { Game } from '../core/game.ts';
import type { CommandOption } from '../core/options.ts';
import { phrase, type Phrase } from '../core/words.ts';
import { GAMES } from '../games/registry.ts';
import { saidBy } from '../words/index.ts';

// Options that several commands share.

export const gameOption = (description: Phrase, required = false): CommandOption => ({
  name: 'game',
  description,
  required,
  kind: 'choice',
  choices: GAMES.map((game) => ({ value: game.id, label: saidBy(game, phrase('game-title')) })),
});

export const PRIVATE_OPTION: CommandOption = {
  name: 'private',
  description: phrase('option-private'),
  kind: 'boolean',
};

/** A game's options, marked as being in its catalogue. */
export const optionsOf = (game: Game, options: readonly CommandOption[]): CommandOption[] =>
  options.map((option) => ({
    ...option,
    description: saidBy(game, option.description),
    ...(option.kind === 'choice' && {
      choices: option.choices.map(({ value, label }) => ({ value, label: saidBy(game, label) })),
    }),
  }));
