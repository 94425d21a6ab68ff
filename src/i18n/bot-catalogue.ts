import { existsSync, readdirSync } from 'node:fs';
import { openCatalogue, SOURCE } from './catalogue.ts';
import { ENGLISH, type Catalogue, type Language, type MessageRef } from './translator.ts';

const featureFolders = readdirSync(new URL('features/', SOURCE))
  .map((feature) => `features/${feature}/words/`)
  .filter((path) => existsSync(new URL(path, SOURCE)));

/** The messages that features share, with each feature's own. A game has a catalogue to itself. */
export const catalogue = openCatalogue('i18n/words/', ...featureFolders);

/** A message reference that names its catalogue, which is the bot's unless given. */
export interface CatalogueMessage extends MessageRef {
  from?: Catalogue;
}

export const fromGame = (
  game: { catalogue: Catalogue },
  message: MessageRef,
): CatalogueMessage => ({ ...message, from: game.catalogue });

export const translate = (language: Language, message: CatalogueMessage): string =>
  (message.from ?? catalogue).in(language)(message);

/** For one of Discord's locales, such as `ko` or `pt-BR`. */
export const languageOf = (locale: string): Language =>
  [locale, locale.replace(/-.*/, '')].find((tag) => catalogue.languages.includes(tag)) ?? ENGLISH;
