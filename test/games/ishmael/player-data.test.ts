import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { trendOf } from '../../../src/games/ishmael/player-data/trend.ts';
import { blank, finished, t, toolUser, worstMove } from './support.ts';

const { read, noteEnded, report, usualOptions } = ishmael.extras.playerData;

const records = (losses) => losses.map((lost) => ({ decisions: 11, lost, byIdea: {} }));

test('what the first release stored is read', () => {
  const playerData = read({
    streak: 2,
    longest: 5,
    due: ['01110120104', '122101111111'],
    misses: { defend: 3, ego: 2, s3: 0, streak: 1, cards: 1 },
    drill: { ticket: '2z3h8o', position: '01110120104', revisit: true },
  });
  expect(playerData.simple).toMatchObject({ streak: 2, longest: 5, due: [{}, {}] });
  expect(toolUser(playerData).act({ tool: 'drill', press: '2z3h8o defend' }).body).toContain(
    'You chose Defend',
  );
});

test("what the second stored is read, and its last set-up takes today's defaults", () => {
  const book = { streak: 0, longest: 0, answered: 7, due: [], misses: {}, battles: [] };
  const due = [{ position: '00200110107L', at: 9, rights: 1 }];
  const playerData = read({
    simple: book,
    limbus: { ...book, due, battles: [[10, 250, 278, 377, 68]] },
    usual: { turns: 6, coach: 'verdict' },
  });
  expect(playerData.limbus).toMatchObject({
    answered: 7,
    due,
    battles: [{ decisions: 10, lost: 973 }],
  });
  expect(usualOptions(playerData)).toEqual({ turns: 6, coach: 'verdict', rules: 'limbus', ego: 2 });
  expect(report(playerData, t).fields[0].text).toContain('0.97 hits a decision');
});

test('player data stays small', () => {
  const battles = range(40).map((i) => finished(`full ${i}`, { ego: 2 }, worstMove));
  const playerData = battles.reduce((data, battle) => noteEnded(data, battle, {}), blank);
  expect([playerData.simple.due.length, playerData.simple.battles.length]).toEqual([40, 30]);
  expect(JSON.stringify(playerData).length).toBeLessThan(8000);
});

test('a battle with help is drilled, but not counted', () => {
  const { simple } = noteEnded(blank, finished('a', { ego: 2 }, worstMove), { assisted: true });
  expect([simple.due.length > 0, simple.battles]).toEqual([true, []]);
});

test('/stats charts the hits lost a decision, and claims no trend after two battles', () => {
  const { fields, picture } = report(
    { ...blank, limbus: { ...blank.limbus, battles: records([11, 550]) } },
    t,
  );
  expect(picture.series[0].points).toEqual([
    [1, 0.01],
    [2, 0.5],
  ]);
  expect(fields[0].text).toContain('too few to show a trend');
  expect(fields[0].text).toContain(picture.description);
});

test('a trend needs a change that stands out from the noise', () => {
  const losses = [500, 420, 610, 480, 530, 120, 200, 90, 160, 60];
  expect(
    [losses, losses.toReversed(), losses.slice(1)].map((each) => trendOf(records(each))),
  ).toEqual(['better', 'worse', 'early']);
  const rolls = stream('steady player');
  const trends = range(400).map(() => trendOf(records(range(10).map(() => rolls.int(0, 400)))));
  expect(trends.filter((trend) => trend !== 'unclear').length / trends.length).toBeLessThan(0.08);
});
