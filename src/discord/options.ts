import type { Game } from '../engine/game.ts';
import type { CommandOption, OptionValue } from '../engine/options.ts';
import { GAMES } from '../games/registry.ts';
import { catalogue, fromGame } from '../i18n/bot-catalogue.ts';
import { msg, verbatim, type Language, type MessageRef } from '../i18n/translator.ts';
import { MAX_PASTE } from '../sessions/seeds/codes.ts';
import { MAX_SEED } from '../sessions/seeds/seeds.ts';

// Options that several commands share.

export const gameOption = (description: MessageRef, required = false): CommandOption => ({
  name: 'game',
  description,
  required,
  kind: 'choice',
  choices: GAMES.map((game) => ({ value: game.id, label: fromGame(game, msg('game-title')) })),
});

export const PRIVATE_OPTION: CommandOption = {
  name: 'private',
  description: msg('option-private'),
  kind: 'boolean',
};

/** A game's options, marked as being in its catalogue. */
export const optionsOf = (game: Game, options: readonly CommandOption[]): CommandOption[] =>
  options.map((option) => ({
    ...option,
    description: fromGame(game, option.description),
    ...(option.kind === 'choice' && {
      choices: option.choices.map(({ value, label }) => ({ value, label: fromGame(game, label) })),
    }),
  }));

/** Each language is named in itself. */
export const languageName = (language: Language | null): MessageRef =>
  language === null ? msg('language-auto') : verbatim(catalogue.in(language)('language-name'));

export const languageOption = (description: MessageRef): CommandOption => ({
  name: 'language',
  description,
  kind: 'choice',
  choices: [null, ...catalogue.languages].map((language) => ({
    value: language ?? 'auto',
    label: languageName(language),
  })),
});

export const readLanguage = (value: OptionValue): Language | null =>
  catalogue.languages.find((language) => language === value) ?? null;

export const SEED_OPTION: CommandOption = {
  name: 'seed',
  description: msg('option-seed', { most: MAX_SEED }),
  kind: 'text',
  maxLength: MAX_PASTE,
};
