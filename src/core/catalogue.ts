import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { at } from './lists.ts';
import { remembered } from './memory.ts';
import { withParticle } from './particles.ts';
import { ENGLISH, type Args, type Catalogue, type Language, type Words } from './words.ts';

/** Compiled code reads the files under `src/` too, so a corrected word needs no build. */
const SOURCE = new URL('../../src/', import.meta.url);

/** The English is British, and lists its items without a last comma. */
const localeOf = (language: Language): string => (language === ENGLISH ? 'en-GB' : language);

/** For each message. */
const SAYINGS_KEPT = 300;

/** What a message has said with the arguments so far, and by the value of its next argument. */
interface Sayings {
  text?: string;
  name?: string;
  by?: Map<string | number, Sayings>;
}

const unsaid = (): Sayings => ({ text: undefined, name: undefined, by: undefined });

function readBundle(folder: URL, language: Language): FluentBundle {
  const dates = new Intl.DateTimeFormat(localeOf(language), { dateStyle: 'long', timeZone: 'UTC' });
  const bundle = new FluentBundle(localeOf(language), {
    // Isolation marks would end up inside code spans and copied text.
    useIsolating: false,
    functions: {
      PARTICLE: (words) => withParticle(words.map((word) => String(word.valueOf()))),
      // A day such as 2026-12-25, as the language writes it out.
      // eslint-disable-next-line no-restricted-globals -- It reads a date, and not the clock.
      DAY: ([day]) => dates.format(new Date(String(day?.valueOf()))),
    },
  });
  bundle.addResource(new FluentResource(readFileSync(new URL(`${language}.ftl`, folder), 'utf8')));
  return bundle;
}

function wordsOf(language: Language, bundle: FluentBundle, english?: Words): Words {
  const locale = localeOf(language);
  const patternOf = remembered((id: string) => {
    const [name = '', attribute] = id.split('.');
    const message = bundle.getMessage(name);
    return (attribute ? message?.attributes[attribute] : message?.value) ?? null;
  });
  const decimals = (
    style: 'decimal' | 'percent',
  ): ((digits: number) => (value: number) => string) =>
    remembered((digits) => {
      const writer = new Intl.NumberFormat(locale, {
        style,
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      });
      return remembered((value) => writer.format(value), SAYINGS_KEPT);
    });
  const [numbers, percents] = [decimals('decimal'), decimals('percent')];
  const lists = remembered((type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }));

  const valueOf = (given: Args[string]): string | number =>
    typeof given === 'object' ? say(given) : given;

  function format(id: string, args: Args = {}): string {
    const variables: Record<string, string | number> = {};
    for (const name in args) if (args[name] !== undefined) variables[name] = valueOf(args[name]);
    const pattern = patternOf(id);
    if (pattern !== null) return bundle.formatPattern(pattern, variables);
    if (english) return english.say(id, variables);
    throw new Error(`No message has the id ${id}`);
  }

  // Boards say the same few things over and over, and formatting was a tenth of a press.
  const memoryOf = remembered<string, { root: Sayings; size: number }>(() => ({
    root: unsaid(),
    size: 0,
  }));

  const say: Words['say'] = (message, args) => {
    if (typeof message !== 'string') return say(message.id, message.args);
    if (message === '' && typeof args?.text === 'string') return args.text;
    const memory = memoryOf(message);
    if (memory.size >= SAYINGS_KEPT) [memory.root, memory.size] = [unsaid(), 0];
    let sayings = memory.root;
    for (const name in args) {
      const given = args[name];
      if (given === undefined) continue;
      if ((sayings.name ??= name) !== name) return format(message, args);
      const value = valueOf(given);
      let next = (sayings.by ??= new Map<string | number, Sayings>()).get(value);
      if (!next) sayings.by.set(value, (next = unsaid()));
      sayings = next;
    }
    if (sayings.text === undefined) memory.size++;
    return (sayings.text ??= format(message, args));
  };

  return {
    language,
    say,
    allOf: (items) => (items.length === 1 ? at(items, 0) : lists('conjunction').format(items)),
    oneOf: (items) => lists('disjunction').format(items),
    number: (value, digits = 0) => numbers(digits)(value),
    percent: (share, digits = 0) => percents(digits)(share),
  };
}

/** `path` is a folder under `src/`, such as `games/bargain/words/`. A file is read when needed. */
export function openCatalogue(path: string): Catalogue {
  const folder = new URL(path, SOURCE);
  const languages = readdirSync(folder)
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => name.slice(0, -'.ftl'.length));
  const inLanguage = remembered((language: Language): Words => {
    if (language === ENGLISH) return wordsOf(language, readBundle(folder, language));
    const english = inLanguage(ENGLISH);
    return languages.includes(language)
      ? wordsOf(language, readBundle(folder, language), english)
      : english;
  });
  return { folder, languages, in: inLanguage };
}
