import { Info } from 'luxon';
import { expect, test } from 'vitest';
import { zoneLabel, zonesCalled, zonesLike } from '../../../src/features/setup/zones.ts';
import { NOON } from '../../support/bot.ts';

test.each([
  [
    'Asia/Seoul',
    [' asia / SEOUL ', 'seoul', '“Seoul”', 'ｓｅｏｕｌ', 'KST', 'South Korea', 'korea'],
  ],
  ['Asia/Seoul', ['서울', '대한민국', '한국 표준시', 'ソウル', 'そうる', '韓国']],
  ['Asia/Tokyo', ['jst', 'Japan', '東京', 'とうきょう', '日本時間', '일본']],
  ['America/New_York', ['new york', '뉴욕', 'ニューヨーク']],
  ['America/Los_Angeles', ['PST', 'pdt', 'Pacific Time', 'San Francisco']],
  ['America/Sao_Paulo', ['São Paulo', 'america/sao paulo']],
  ['Europe/Berlin', ['Germany', '독일', 'ドイツ', 'CEST']],
  ['UTC+9', ['UTC+9', 'gmt +09:00', '+9', 'ＵＴＣ＋９', 'Etc/GMT-9']],
  ['UTC+5:30', ['UTC+5:30', '+0530', 'utc+5.5']],
  ['UTC-3:30', ['UTC−3:30', '-03:30']],
  ['UTC', ['utc', 'GMT', 'UTC+0', 'Etc/UTC']],
])('%s is found by %j', (zone, texts) => {
  const firsts = texts.map((text) => zonesCalled(text, NOON)[0]);
  expect(firsts).toEqual(texts.map(() => zone));
  expect(Info.normalizeZone(zone).isValid).toBe(true);
});

test.each(['KST', '서울', 'Germany', 'India', 'UTC+5:30'])('%s needs no choice', (text) => {
  expect(zonesCalled(text, NOON)).toHaveLength(1);
});

test.each([
  ['EST', ['America/New_York', 'America/Panama']],
  ['IST', ['Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem']],
  ['BST', ['Europe/London', 'Asia/Dhaka']],
  ['미국', ['America/New_York', 'America/Chicago', 'America/Denver', 'America/Los_Angeles']],
])('%s offers a zone of each clock, the best known first', (text, zones) => {
  expect(zonesCalled(text, NOON).slice(0, zones.length)).toEqual(zones);
});

test.each(['Atlantis', 'UTC+99', 'UTC+5:75', 'Etc/Nowhere'])('%s is no zone', (text) => {
  expect(zonesLike(text, NOON)).toEqual([]);
});

test('every zone that Node knows is found by its id, and by its city on the same clock', () => {
  const offset = (zone) => Info.normalizeZone(zone).offset(NOON);
  const lost = Intl.supportedValuesOf('timeZone').filter(
    (zone) =>
      zonesCalled(zone, NOON)[0] !== zone ||
      !zonesCalled(zone.split('/').at(-1), NOON).map(offset).includes(offset(zone)),
  );
  expect(lost).toEqual([]);
});

test("a stored Etc zone is shown by its offset, and a place with today's", () => {
  const labels = ['Etc/GMT-9', 'Etc/GMT+5', 'UTC', 'Asia/Kolkata'].map((it) => zoneLabel(it, NOON));
  expect(labels).toEqual(['UTC+9', 'UTC-5', 'UTC', 'Asia/Kolkata (UTC+5:30)']);
});
