import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { DEAL_IDS } from '../../../src/games/bargain/deals/ids.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { result } from '../../../src/games/bargain/rules/result.ts';
import { inDanger } from '../../../src/games/bargain/rules/run.ts';
import { playOut } from '../../../src/games/bargain/simulation/index.ts';
import { stripOf } from '../../../src/games/bargain/view/ending.ts';
import { nameOf } from '../../../src/games/bargain/words/names.ts';
import { dungeon, first, replayed, say, second, t, Table, viewing } from './dungeon.ts';

const { log } = playOut('naive', second('catalogue 2'));
const states = replayed({ edition: 2, seed: 'catalogue 2', log });
const run = states.at(-1);
const story = JSON.parse(JSON.stringify(bargain.extras.story(states[0], log)));
const ending = new Table(run).view({ story });

describe('the ending', () => {
  test('charts health by turn, with each floor and each signing', () => {
    const { series, dividers, marks } = ending.picture;
    expect(series.at(-1).points).toEqual(states.map(({ turn, hero }) => [turn, hero.health]));
    expect(dividers.map(({ number }) => number)).toEqual(range(run.depth).map((i) => i + 1));
    expect(marks.map(({ x }) => x)).toEqual(run.signed.map(({ turn }) => turn));
  });

  test('names the three costliest fights, and opens each in the replay at its start', () => {
    const losses = story.fights.map(({ lost }) => lost);
    expect(losses).toHaveLength(3);
    expect(losses).toEqual(losses.toSorted((a, b) => b - a));
    story.fights.forEach(({ lost }, i) => {
      const { step } = ending.rows[0][i].action;
      const [before, start] = [states[step - 1], states[step]];
      expect(inDanger(start) && (before.offer !== null || !inDanger(before))).toBe(true);
      expect(ending.body).toContain(
        `${i + 1}. Floor ${start.depth}, from turn ${start.turn + 1}: you lost ${lost} health`,
      );
    });
  });

  test('has a line of the ledger for each deal, and still names them all without a story', () => {
    for (const { id } of run.signed) {
      expect(ending.body).toContain(`**${say(nameOf(id))}** `);
      expect(new Table(run).text).toContain(say(nameOf(id)));
    }
  });

  test('is shared with its chart, and with the name of no deal', () => {
    const card = bargain.view.card(run, { t, story });
    expect(card.picture).toEqual(ending.picture);
    expect(card.story).toMatch(/^My \d+ deals dealt \d+ damage/);
    for (const id of DEAL_IDS) expect(JSON.stringify(card)).not.toContain(say(nameOf(id)));
  });
});

describe("a replay's note", () => {
  const noteOn = (picture, move, options) =>
    bargain.view.replayNote(dungeon(picture, { sin: 'envy', ...options }).run, move, viewing());

  test('names the moves that would have lost less on that turn', () => {
    expect(noteOn('##### #.@v# #####', 'wait')).toBe(
      'This turn lost 3 health. By the forecast, stepping left would have lost no health on that turn.',
    );
  });

  test('says so when there was none', () => {
    expect(noteOn('#### #@v# ####', 'attack e')).toContain('no other move would have lost less');
  });

  test('counts a death that was put off as a loss', () => {
    expect(noteOn('##### #.@v# #####', 'wait', { health: 2, deals: ['tomorrow'] })).toContain(
      'This turn lost 2 health. By the forecast, stepping left',
    );
  });

  test('compares only the first turn of a multi-turn move', () => {
    expect(noteOn('##### #.@v# #####', 'trade')).toMatch(
      /^These turns lost \d+ health, and the first of them was forecast to lose 3 health\. By the forecast, stepping left/,
    );
  });

  test('is absent where no health was lost', () => {
    expect(noteOn('##### #.@v# #####', 'move w')).toBeUndefined();
    expect(bargain.view.replayNote(states[0], log[0], viewing())).toBeUndefined();
  });
});

describe('the book of deals', () => {
  const { read, noteEnded, report } = bargain.extras.playerData;
  const fieldsOf = (...runs) =>
    Object.fromEntries(
      report(runs.reduce(noteEnded, read(undefined)), t).fields.map(({ name, text }) => [
        name,
        text,
      ]),
    );
  const won = (...deals) => ({ ...dungeon('### #@# ###', { deals }).run, fate: 'victory' });
  const undone = dungeon('#### #@r# ####', { deals: ['spite', 'disdain'], health: 1 }).play(
    'attack e',
  ).run;

  test('records what was signed, won with and died of, and suggests one never signed', () => {
    expect(fieldsOf(won('glass-crown', 'disdain'), undone, undone)).toMatchObject({
      'Book of deals': 'You have signed 3 of the 21 deals, and won with 2 of them.',
      'Won with': 'Glass Crown (1 run) and Disdain (1 run)',
      'Signed, with no win yet': 'Spite (2 runs)',
      'Died of': 'Spite (2 runs)',
      'Try next: Never Yield': expect.stringContaining('Price: You cannot step away'),
    });
  });

  test('then suggests one without a win', () => {
    const others = DEAL_IDS.filter((id) => id !== 'spite');
    expect(fieldsOf(won(...others), undone, undone)).toHaveProperty('Try next: Spite');
  });
});

test('wins rank first and by turns, then deaths by depth', () => {
  const ended = (fate, depth, turn) => ({ ...startRun(first('end')), fate, depth, turn });
  const runs = [
    ended('victory', 7, 300),
    ended('victory', 7, 400),
    ended('death', 7, 10),
    ended('death', 2, 10),
  ];
  const results = runs.map(result);
  expect(
    results.toReversed().toSorted((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1]),
  ).toEqual(results);
  expect(results.map(({ points }) => points)).toEqual([100, 100, 70, 20]);
  expect(runs.slice(1).map(stripOf)).toEqual([
    '🟩🟩🟩🟩🟩🟩👑',
    '🟩🟩🟩🟩🟩🟩🪦',
    '🟩🪦⬜⬜⬜⬜⬜',
  ]);
  expect(result(ended('playing', 1, 0))).toBeUndefined();
});
