import type { DurationLikeObject } from 'luxon';
import { folded } from '../../../sessions/seeds/seeds.ts';

/** Numbers that people write as words, with the digits that stand for them. */
const SPELT: [RegExp, string][] = [
  [/\bhalf an? (?=[a-z])/g, '0.5 '],
  [/\b(?:a |one )?fortnight\b/g, '14 days'],
  [/보름/g, '15일'],
  [/\ban? (?=week|day|hour|min|month)/g, '1 '],
  [/半日/g, '12時間'],
  ...'one two three four five six seven eight nine ten eleven twelve thirteen fourteen'
    .split(' ')
    .map((word, i): [RegExp, string] => [new RegExp(`\\b${word}\\b`, 'g'), String(i + 1)]),
  ...'하루 이틀 사흘 나흘 닷새 엿새 이레 여드레 아흐레 열흘'
    .split(' ')
    .map((word, i): [RegExp, string] => [new RegExp(word, 'g'), `${i + 1}일`]),
  ...['한|일(?= ?주)', '두|(?<![가-힣])이(?= ?주)', '세', '네', '다섯', '여섯', '일곱'].map(
    (word, i): [RegExp, string] => [new RegExp(`(?:${word}) ?(?=시|주|달|판)`, 'g'), String(i + 1)],
  ),
];

const KANJI = '一二三四五六七八九';

const fromKanji = (_: string, tens = '', ten = '', ones = ''): string =>
  String(
    (ten ? 10 * (tens ? KANJI.indexOf(tens) + 1 : 1) : 0) + (ones ? KANJI.indexOf(ones) + 1 : 0),
  );

/** One spelling for case and width, with digits for numbers. */
export const withDigits = (text: string): string =>
  SPELT.reduce((rest, [pattern, digits]) => rest.replace(pattern, digits), folded(text)).replace(
    new RegExp(`(?=[${KANJI}十]+[日週時分月回戦])(?:([${KANJI}])?(十))?([${KANJI}])?`, 'g'),
    fromKanji,
  );

const UNITS = {
  months: 'months?|개월|달|[かヶカ]月間?',
  weeks: 'weeks?|wks?|w|주일|주간?|週間?',
  days: 'days?|d|일간?|日間?',
  hours: 'hours?|hrs?|h|시간|時間',
  minutes: 'minutes?|mins?|m|분간?|分間?',
};

/** Such as "2 days 4 hours", "48h", "이틀" or "3日間", after `withDigits`. Undefined for anything else. */
export function readDuration(text: string): DurationLikeObject | undefined {
  const duration: DurationLikeObject = {};
  let rest = text;
  for (const [unit, names] of Object.entries(UNITS)) {
    const pattern = new RegExp(
      `(-?\\d{1,9}(?:[.,]\\d{1,2})?) ?(?:${names})(?![a-z])( ?[반半]| and a half)?`,
    );
    const [found, number = '', half] = pattern.exec(rest) ?? [];
    if (found === undefined) continue;
    duration[unit as keyof typeof UNITS] = Number(number.replace(',', '.')) + (half ? 0.5 : 0);
    rest = rest.replace(found, ' ');
  }
  return rest !== text && /^(?:for|and|동안|[\s,.、。と])*$/.test(rest) ? duration : undefined;
}
