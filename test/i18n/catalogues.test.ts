import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../src/i18n/translator.ts';
import { CATALOGUES, readMessages } from './catalogues.ts';
import { englishIn, OTHER_SCRIPTS } from './english-left.ts';
import { mentionsIn } from './mentions.ts';

test('every catalogue has the same languages', () => {
  const languages = CATALOGUES.map(({ catalogue }) => catalogue.languages.toSorted().join());
  expect(new Set(languages).size, languages.join(' / ')).toBe(1);
});

describe.each(CATALOGUES)('$name', ({ catalogue, sources, lent, borrowed }) => {
  const english = readMessages(catalogue, ENGLISH);
  const { mentions, calls } = mentionsIn(sources);

  test('no message is missing', () => {
    const known = [...english.ids, ...borrowed];
    const missing = calls.filter(({ pattern }) => !known.some((id) => pattern.test(id)));
    expect(missing.map(({ file, pattern }) => `${file}: ${pattern.source}`)).toEqual([]);
    expect(english.ids).toEqual(expect.arrayContaining(lent));
  });

  test('no message is unused', () => {
    const quoted = [...english.entries.values()].flatMap(({ references }) => [...references]);
    const used = (id) => [...quoted, ...lent].includes(id) || mentions.some((it) => it.test(id));
    expect([...english.entries.keys()].filter((id) => !used(id))).toEqual([]);
  });

  test('each call gives the arguments that its message needs', () => {
    const short = calls.flatMap(({ file, pattern, args }) => {
      const ids = english.ids.filter((id) => pattern.test(id));
      // A template may also match messages that other calls are for, so one that fits is enough.
      const fits = (id) => english.variablesOf(id).every((name) => args.includes(name));
      return args && ids.length > 0 && !ids.some(fits) ? [`${file}: ${ids.join()}`] : [];
    });
    expect(short).toEqual([]);
  });

  describe.each(catalogue.languages)('%s', (language) => {
    const { ids, entries, variablesOf, junk, repeated } = readMessages(catalogue, language);

    test('parses, names each message once and quotes only what it has', () => {
      const quoted = [...entries.values()].flatMap(({ references }) => [...references]);
      expect([...junk, ...repeated, ...quoted.filter((id) => !entries.has(id))]).toEqual([]);
    });

    if (language === ENGLISH) return;

    test("has the English's messages, with the same arguments", () => {
      expect(
        english.ids.filter((id) => !entries.has(id)),
        'missing',
      ).toEqual([]);
      expect(
        ids.filter((id) => !english.entries.has(id)),
        'unused',
      ).toEqual([]);
      const differ = (id) => variablesOf(id).join() !== english.variablesOf(id).join();
      expect(ids.filter(differ), 'other arguments').toEqual([]);
    });

    if (!OTHER_SCRIPTS.includes(language)) return;

    test('holds no English', () => {
      const left = [...entries].flatMap(([id, { text }]) =>
        englishIn(text).map((word) => `${id}: ${word}`),
      );
      expect(left).toEqual([]);
    });
  });
});
