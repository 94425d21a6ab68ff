import { DateTime } from 'luxon';
import { describe, expect, test } from 'vitest';
import { readPlan } from '../../../src/features/cup/form/plan.ts';
import { catalogue } from '../../../src/i18n/bot-catalogue.ts';

const ZONE = 'Asia/Seoul';

/** It is Wednesday 23 December 2026, 21:00. */
function plan(typed, language = 'en', zone = ZONE, at = '2026-12-23T21:00') {
  const now = DateTime.fromISO(at, { zone, locale: language });
  return readPlan(
    { name: 'Cup', rounds: 'Bargain', opens: 'now', runs: '1 day', ...typed },
    now,
    catalogue.in(language),
  );
}
const local = (time, zone = ZONE) => DateTime.fromMillis(time, { zone }).toFormat('MM-dd HH:mm');
const cases = (table) =>
  Object.entries(table).flatMap(([meant, texts]) => texts.map((text) => [text, meant]));

describe('when it opens', () => {
  test.each(
    cases({
      '12-23 21:00': [
        'now',
        ' NOW ',
        '"now"',
        'right now',
        '지금',
        '지금 바로',
        '今すぐ',
        'today',
        '오늘',
        'Wednesday',
        '20:55 today',
      ],
      '12-23 22:00': [
        '22:00',
        '10pm',
        'tonight at 10',
        'in 1 hour',
        'in an hour',
        '1시간 후',
        '한 시간 뒤',
        '1時間後',
        '今夜10時',
        '오늘 밤 10시',
      ],
      '12-24 09:00': [
        '9:00',
        'tomorrow 9am',
        '9 a.m. tomorrow',
        '내일 오전 9시',
        '明日 午前9時',
        '明日の朝９時から',
        '24th 9:00',
        '24日 9時',
      ],
      '12-25 00:00': [
        'Friday',
        'day after tomorrow',
        '모레',
        '明後日',
        'Thursday midnight',
        'thurs 24:00',
        '목요일 자정',
        '25/12',
        '12/25',
      ],
      '12-25 18:00': [
        'Friday 18:00',
        'fri 6pm',
        'on Friday at 6 PM',
        'this Friday 18.00',
        'next Friday 18h',
        'Ｆｒｉｄａｙ　１８：００',
        '금요일 18:00',
        '금 18시',
        '이번 주 금요일 오후 6시부터',
        '金曜 18:00',
        '金曜日の午後6時',
        '12月25日(金) 18時',
        '2026-12-25T18:00',
        '<t:1798189200:F>',
      ],
      '12-27 18:30': [
        'Sunday 6:30pm',
        '일요일 저녁 6시 반',
        '日曜18時半',
        '12월 27일 일요일 18시 30분',
        '27日(日) 18:30',
      ],
      '01-01 12:00': [
        'next week Friday noon',
        '다음 주 금요일 정오',
        '来週の金曜 正午',
        '1/1 12:00',
        '1 Jan 12pm',
      ],
      '01-02 18:00': [
        '2 January 18:00',
        'Jan 2nd, 6pm',
        'Saturday 2 Jan 2027 18:00',
        '6pm Jan 2',
        '2027/1/2 18:00',
        '2027. 1. 2. 18:00',
        '1월 2일 18:00',
        '2027年1月2日 18時',
        '一月二日 十八時',
      ],
    }),
  )('%s is %s', (opens, meant) => expect(local(plan({ opens }).opensAt)).toBe(meant));

  test('1/2 is the second of January in Korean and Japanese, and ambiguous in English', () => {
    for (const language of ['ko', 'ja'])
      expect(local(plan({ opens: '1/2' }, language).opensAt)).toBe('01-02 00:00');
    expect(() => plan({ opens: '1/2' })).toThrow('the day or the month first');
  });

  test.each(
    cases({
      'cannot read': [
        'soon',
        '25:00',
        '18:75',
        '30 February',
        'Monday 25 December',
        'Friday 18:00 EST',
        'next week',
        '13/13',
        '3',
        '<t:99999999999999>',
      ],
      'has passed': ['today 9:00', '22 December', '2020-01-01'],
      'at most 60 days ahead': ['1 April', 'in 10 weeks'],
    }),
  )('%s is refused: %s', (opens, why) => expect(() => plan({ opens })).toThrow(why));
});

describe('how long it runs', () => {
  const opens = 'Friday 18:00';

  test.each(
    cases({
      '12-25 19:30': [
        '90 min',
        '1.5 hours',
        '1h30m',
        '1시간 반',
        '1時間半',
        '1時間30分',
        'until 19:30',
      ],
      '12-27 18:00': [
        '2 days',
        '2d',
        'for two days',
        '48 hours',
        '48h',
        '２日間',
        '二日',
        '48時間',
        '2일',
        '이틀',
        '이틀 동안',
        '48시간',
      ],
      '12-27 22:00': [
        'until Sunday 22:00',
        'till sun 10pm',
        'Sunday 22:00',
        '2 days and 4 hours',
        '일요일 22:00까지',
        '日曜 22:00まで',
        '27日 22時まで',
      ],
      '12-28 00:00': [
        'until Sunday',
        'to 27 Dec',
        '일요일까지',
        '27일까지',
        '12月27日まで',
        'until Sunday midnight',
      ],
      '01-01 18:00': ['a week', '1w', '일주일', '1주', '一週間', 'until Friday 18:00'],
      '01-08 18:00': ['14 days', 'two weeks', 'a fortnight', '2주', '十四日間'],
    }),
  )('%s ends at %s', (runs, meant) => expect(local(plan({ opens, runs }).closesAt)).toBe(meant));

  test.each(
    cases({
      'end before it opens': ['until 24 December', 'until tomorrow 9am', '-2 days', 'now'],
      'up to 14 days': [
        '15 days',
        '337 hours',
        '3 weeks',
        'a month',
        '보름',
        '999999999 weeks',
        'until 1 February',
      ],
      'at least 10 minutes': ['0 days', '5 minutes'],
      'cannot read': ['3', 'for ever', '3 dais'],
    }),
  )('%s is refused: %s', (runs, why) => expect(() => plan({ opens, runs })).toThrow(why));

  test('days are the calendar’s when the clocks change', () => {
    const zone = 'Europe/London';
    const { opensAt, closesAt } = plan({ runs: '14 days' }, 'en', zone, '2026-10-20T18:00');
    expect([local(closesAt, zone), (closesAt - opensAt) / 3_600_000]).toEqual([
      '11-03 18:00',
      14 * 24 + 1,
    ]);
  });
});

describe('rounds', () => {
  const read = (rounds) => plan({ rounds }).rounds;
  const games = (rounds) =>
    read(rounds)
      .map(({ game }) => game.id)
      .join(' ');

  test.each(
    cases({
      'ishmael bargain shikon': [
        'Ishmael\nBargain\nShikon',
        'ishmael, BARGAIN and Ichirei Shikon',
        '1. Ishmael\n\n2) Bargain\nRound 3: Shikon',
        '- ishmael; /bargain; "shikon"',
        '이스마엘, 죄의거래, 일령사혼',
        'イシュメール、罪の取引、一霊四魂',
        'ｲｼｭﾒｰﾙと罪の取引と一霊四魂',
        '3',
        '3 rounds',
        '3라운드',
      ],
      'bargain bargain shikon': [
        'Bargain x2\nShikon',
        '2x bargain, shikon',
        'two rounds of Bargain, then Shikon',
        '죄의 거래 2판\n일령사혼',
        '罪の取引×2　一霊四魂',
      ],
    }),
  )('%j is %s', (rounds, meant) => expect(games(rounds)).toBe(meant));

  test.each([
    ...[
      'Shikon hard fading',
      'hard shikon, fading wards',
      'shikon difficulty:hard wards=fading',
      'Shikon (Hard, Fading wards)',
      '일령사혼 어려움 사라지는 결계',
      '一霊四魂 むずかしい 消える結界',
    ].map((text) => [text, { difficulty: 'hard', wards: 'fading' }]),
    ...[
      'Ishmael turns 20 ego 1 simple',
      'ishmael 20 turns, 1 EGO, Simple rules',
      'ishmael turns:20 ego:1 rules:simple',
      '이스마엘 20턴 EGO 1회 간이',
      'イシュメール ２０ターン EGO 1回 簡易ルール',
    ].map((text) => [text, { turns: 20, ego: 1, rules: 'simple' }]),
    ['Ishmael', { rules: 'limbus' }],
    ['Ishmael unlimited ego', { ego: undefined }],
  ])('%s has the options %j', (rounds, options) =>
    expect(read(rounds)).toMatchObject([{ options }]),
  );

  test('options stay with their own round', () => {
    const rounds = read('shikon hard, easy shikon, shikon');
    expect(rounds.map(({ options }) => options.difficulty)).toEqual(['hard', 'easy', undefined]);
  });

  test.each(
    cases({
      'Each round is Ishmael, Bargain or Shikon': ['chess', 'Bargain\nchess'],
      '`Easy`, `Normal`, `Hard`': ['Shikon brutal', 'Shikon, chess', 'shikon 20 turns'],
      'has no options': ['Bargain hard'],
      'nor an option of Ishmael': ['Ishmael tutor'],
      'whole number from 1': ['Ishmael 999 turns'],
      'two values': ['Shikon easy hard'],
      rehearsed: ['Shikon level 3', 'Shikon lesson 1'],
      '1 to 7 rounds': ['8', '0', 'Bargain x8', 'Bargain x999999999', 'Bargain\n'.repeat(8), ';'],
      'up to 600 characters': ['Bargain '.repeat(500)],
    }),
  )('%j is refused: %s', (rounds, why) => expect(() => read(rounds)).toThrow(why));
});

test.each(catalogue.languages)('what the form suggests in %s can be read', (language) => {
  const t = catalogue.in(language);
  const examples = (field) =>
    t(`cup-field-${field}.hint`, { rounds: 7, days: 14 })
      .replace(/^.*?(: |：)/, '')
      .split(/, |、/);
  for (const field of ['rounds', 'opens', 'runs']) {
    expect(examples(field).length).toBeGreaterThan(1);
    for (const text of examples(field))
      expect(() => plan({ [field]: text }, language), text).not.toThrow();
  }
  const { opensAt, closesAt } = plan(
    { opens: t('cup-usual.opens'), runs: t('cup-usual.runs') },
    language,
  );
  expect([local(opensAt), local(closesAt)]).toEqual(['12-25 18:00', '12-27 22:00']);
});
