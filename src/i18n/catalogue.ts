import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { memoize } from '../engine/memoize.ts';
import { withParticle } from './particles.ts';
import {
  ENGLISH,
  type Args,
  type Catalogue,
  type Language,
  type MessageRef,
  type Translator,
} from './translator.ts';

/** Compiled code reads the files under `src/` too, so a corrected word needs no build. */
export const SOURCE = new URL('../../src/', import.meta.url);

/** The English is British, and lists its items without a last comma. */
const localeOf = (language: Language): string => (language === ENGLISH ? 'en-GB' : language);

function readBundle(folders: URL[], language: Language): FluentBundle {
  const dates = new Intl.DateTimeFormat(localeOf(language), { dateStyle: 'long', timeZone: 'UTC' });
  const bundle = new FluentBundle(localeOf(language), {
    // Isolation marks would end up inside code spans and copied text.
    useIsolating: false,
    functions: {
      PARTICLE: (words) => withParticle(words.map((word) => String(word.valueOf()))),
      // A day such as 2026-12-25, as the language writes it out.
      DAY: ([day]) => dates.format(new Date(String(day?.valueOf()))),
    },
  });
  const files = folders.map((folder) => new URL(`${language}.ftl`, folder)).filter(existsSync);
  for (const file of files) bundle.addResource(new FluentResource(readFileSync(file, 'utf8')));
  return bundle;
}

function translatorOf(language: Language, bundle: FluentBundle, english?: Translator): Translator {
  const locale = localeOf(language);
  const numberFormats = (style: 'decimal' | 'percent'): ((digits: number) => Intl.NumberFormat) =>
    memoize(
      (digits) =>
        new Intl.NumberFormat(locale, {
          style,
          minimumFractionDigits: digits,
          maximumFractionDigits: digits,
        }),
    );
  const [numbers, percents] = [numberFormats('decimal'), numberFormats('percent')];
  const conjunction = new Intl.ListFormat(locale, { type: 'conjunction' });
  const disjunction = new Intl.ListFormat(locale, { type: 'disjunction' });

  function t(message: string | MessageRef, args: Args = {}): string {
    if (typeof message !== 'string') return t(message.id, message.args);
    if (message === '' && typeof args.text === 'string') return args.text;
    const variables: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(args))
      variables[name] = typeof value === 'object' ? t(value) : value;
    const [id = '', attribute] = message.split('.');
    const found = bundle.getMessage(id);
    const pattern = (attribute ? found?.attributes[attribute] : found?.value) ?? null;
    if (pattern !== null) return bundle.formatPattern(pattern, variables);
    if (english) return english(message, variables);
    throw new Error(`No message has the id ${message}`);
  }

  return Object.assign(t, {
    language,
    allOf: (items: readonly string[]) => conjunction.format(items),
    oneOf: (items: readonly string[]) => disjunction.format(items),
    number: (value: number, digits = 0) => numbers(digits).format(value),
    percent: (share: number, digits = 0) => percents(digits).format(share),
  });
}

/** Each path is a folder under `src/`, such as `games/bargain/words/`. A language is read when needed. */
export function openCatalogue(...paths: string[]): Catalogue {
  const folders = paths.map((path) => new URL(path, SOURCE));
  const languages = [...new Set(folders.flatMap((folder) => readdirSync(folder)))]
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => name.slice(0, -'.ftl'.length));
  const inLanguage = memoize((language: Language): Translator => {
    if (language === ENGLISH) return translatorOf(language, readBundle(folders, language));
    const english = inLanguage(ENGLISH);
    return languages.includes(language)
      ? translatorOf(language, readBundle(folders, language), english)
      : english;
  });
  return { folders, languages, in: inLanguage };
}
