import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { daysAfter } from '../../../src/sessions/records/days.ts';
import { readZone, timeIn } from '../../../src/sessions/records/zones.ts';

const STEP = 30 * 60_000;

test.each([
  ['Asia/Seoul', [' asia / SEOUL ', 'seoul', '“Seoul”', 'ｓｅｏｕｌ']],
  ['America/Sao_Paulo', ['São Paulo', 'america/sao paulo']],
  ['Etc/GMT-9', ['UTC+9', 'gmt +09:00', '+9']],
  ['UTC', ['utc', 'GMT']],
  [undefined, ['', 'BST', 'IST', 'Atlantis', 'UTC+99']],
])('%s is read from %j', (zone, texts) => {
  expect(texts.map(readZone)).toEqual(texts.map(() => zone));
});

// Their clocks skip or repeat 02:00, midnight and 23:00, or change by half an hour.
test.each(['America/New_York', 'America/Santiago', 'America/Nuuk', 'Australia/Lord_Howe'])(
  'in %s every hour comes on each day of a year',
  (zone) => {
    const times = range(2 * 24 * 365).map((i) =>
      timeIn(zone, Date.parse('2026-12-31T12:00Z') + i * STEP),
    );
    for (const hour of [0, 1, 2, 23]) {
      const posted = [];
      for (const local of times)
        if (local.hour >= hour && local.day > (posted.at(-1) ?? '')) posted.push(local.day);
      expect(posted.slice(1)).toEqual(posted.slice(0, -1).map((day) => daysAfter(day, 1)));
      expect(posted.length).toBeGreaterThanOrEqual(365);
    }
  },
);
