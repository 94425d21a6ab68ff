import { openCatalogue } from '../core/catalogue.ts';
import { remembered } from '../core/memory.ts';
import { ENGLISH, type Catalogue, type Language, type Phrase } from '../core/words.ts';

/** The bot's own words. Each game has its catalogue beside its rules. */
export const catalogue = openCatalogue('words/');

/** A phrase that knows its catalogue, which is the bot's unless given. */
export interface Said extends Phrase {
  from?: Catalogue;
}

export const saidBy = ({ words }: { words: Catalogue }, said: Phrase): Said => ({
  ...said,
  from: words,
});

export const sayIn = (language: Language, said: Said): string =>
  (said.from ?? catalogue).in(language).say(said);

/** For one of Discord's locales, such as `ko` or `pt-BR`. */
export const languageOf = remembered(
  (locale: string): Language =>
    [locale, locale.replace(/-.*/, '')].find((tag) => catalogue.languages.includes(tag)) ?? ENGLISH,
  100,
);
