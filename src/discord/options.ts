import type { Game } from '../core/game.ts';
import type { CommandOption, OptionValue } from '../core/options.ts';
import { phrase, verbatim, type Language, type Phrase } from '../core/words.ts';
import { GAMES } from '../games/registry.ts';
import { catalogue, saidBy } from '../words/index.ts';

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

/** Each language is named in itself. */
export const languageName = (language: Language | null): Phrase =>
  language === null
    ? phrase('language-auto')
    : verbatim(catalogue.in(language).say('language-name'));

export const languageOption = (description: Phrase): CommandOption => ({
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
