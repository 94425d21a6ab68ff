import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { moveText } from '../../../src/games/bargain/rules/actions.ts';
import { wound } from '../../../src/games/bargain/rules/combat.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { nextOf, planOf } from '../../../src/games/bargain/rules/fight-moves.ts';
import { COMMON_KINDS, ELITES } from '../../../src/games/bargain/rules/kinds.ts';
import { forcedDeals } from '../../../src/games/bargain/rules/offers.ts';
import { result } from '../../../src/games/bargain/rules/result.ts';
import { SECOND } from '../../../src/games/bargain/rules/second-edition.ts';
import { nameOf } from '../../../src/games/bargain/words/names.ts';
import { after, dungeon, say, second, statesOf, Table } from './dungeon.ts';

const { enemies, terrain, traits, hero } = SECOND;
const lossOver = (table, ...moves) => table.hero.health - table.play(...moves).hero.health;

describe('terrain treats the hero and enemies alike', () => {
  test.each([
    ['greed', terrain.snare],
    ['wrath', terrain.ember],
  ])('%s hurts whoever steps on it', (sin, harm) => {
    expect(lossOver(dungeon('##### #@~.# #####', { sin }), 'move e')).toBe(harm);
    expect(dungeon('###### #@.~O# ######', { sin }).play('wait').healths).toEqual([
      enemies.ogre.health - harm,
    ]);
  });

  test('a snare springs once', () => {
    expect(
      lossOver(dungeon('##### #@~.# #####', { sin: 'greed' }), 'move e', 'move w', 'move e'),
    ).toBe(terrain.snare);
  });

  test('silk slides', () => {
    expect(dungeon('####### #@~~..# #######', { sin: 'lust' }).play('move e').row(1)).toBe(
      '#...@.#',
    );
    expect(dungeon('####### #@.~~r# #######', { sin: 'lust' }).play('wait').row(1)).toBe('#@r...#');
  });

  test('a maw bites whoever stays', () => {
    expect(lossOver(dungeon('##### #@~.# #####', { sin: 'gluttony' }), 'move e', 'wait')).toBe(
      terrain.maw,
    );
  });

  test('nobody attacks from the mire', () => {
    expect(lossOver(dungeon('##### #@~v# #####', { sin: 'sloth' }), 'wait', 'wait', 'wait')).toBe(
      0,
    );
    expect(dungeon('##### #@~v# #####', { sin: 'sloth' }).play('move e').refusal('attack e')).toBe(
      'Nobody can attack while standing in the Mire.',
    );
  });

  test('a hero who is held in the mire may strike from it', () => {
    const held = dungeon('##### #.@O# #####', {
      sin: 'sloth',
      patches: [7, 8],
      deals: ['never-yield'],
    });
    expect(held.moves).toContain('attack e');
  });

  test('a dais adds to blows from it, and a mirror to blows onto it', () => {
    const { health } = enemies.ogre;
    expect(
      dungeon('#### #@O# ####', { sin: 'pride', patches: [5] }).play('attack e').healths,
    ).toEqual([health - hero.attack - terrain.dais]);
    expect(
      dungeon('#### #@O# ####', { sin: 'envy', patches: [6] }).play('attack e').healths,
    ).toEqual([health - hero.attack - terrain.mirror]);
  });
});

test('a peacock rallies, a miser shields and a hog gorges', () => {
  const sin = 'pride';
  expect(lossOver(dungeon('####### #r@..P# #######', { sin }), 'wait')).toBe(
    enemies.rat.damage + traits.rally,
  );
  expect(dungeon('##### #@OM# #####', { sin }).play('attack e').healths[0]).toBe(
    enemies.ogre.health - hero.attack + traits.shield,
  );
  expect(dungeon('####### #r@..H# #######', { sin }).play('attack w').healths).toEqual([
    enemies.hog.health + traits.gorge,
  ]);
});

test('a bull charges through its own kind', () => {
  const table = dungeon('####### #O@B..# #.....# #######', { sin: 'pride' }).play('wait', 'move s');
  expect(table.healths[0]).toBe(enemies.ogre.health - enemies.bull.damage);
});

test('Finish and Hold are ordinary actions, and cost nothing', () => {
  const runs = range(8)
    .flatMap((i) => statesOf('naive', `fight move ${i}`, 2))
    .filter(({ offer, fate }) => !offer && fate === 'playing');
  const planned = runs.flatMap((run) =>
    ['finish', 'hold']
      .filter((which) => planOf(run, which).length > 0)
      .map((which) => ({ run, which })),
  );
  expect(new Set(planned.map(({ which }) => which)).size).toBe(2);
  for (const { run, which } of planned) {
    const next = after(run, which);
    const byHand = range(next.turn - run.turn).reduce(
      (now) => after(now, moveText(nextOf(now, which))),
      run,
    );
    expect(bargain.saves.withoutNews(next)).toEqual(bargain.saves.withoutNews(byHand));
    expect(next.hero.health).toBeGreaterThanOrEqual(run.hero.health);
  }
});

test('Trade is blows at one enemy until it falls, costs what its button says, and is never fatal', () => {
  const table = dungeon('##### #@v.# #####', { sin: 'pride' });
  const byHand = dungeon('##### #@v.# #####', { sin: 'pride' });
  while (byHand.healths.length > 0) byHand.play('attack e');
  const loss = table.hero.health - byHand.hero.health;
  expect(loss).toBeGreaterThan(0);
  expect(table.button('trade')).toMatchObject({
    label: `Trade (−${loss} health)`,
    style: 'danger',
  });

  const frail = structuredClone(table.run);
  frail.hero.health = loss;
  expect(planOf(frail, 'trade')).toEqual([]);
  expect(bargain.saves.withoutNews(table.play('trade').run)).toEqual(
    bargain.saves.withoutNews(byHand.run),
  );
});

test('the Sin Lord takes back the deal that served best, and its sin sends its elite', () => {
  const table = dungeon('######## #@L....# #......# ########', {
    sin: 'pride',
    deals: ['usury', 'blood-price'],
  }).play('attack e');
  const [lord] = table.run.enemies;
  wound(table.run, lord, lord.health - SECOND.lordPhases[1].from, 'hero');
  expect(table.run.signed.filter(({ foreclosed }) => foreclosed).map(({ id }) => id)).toEqual([
    'blood-price',
  ]);
  expect(table.run.enemies.map(({ kind }) => kind)).toContain(ELITES.wrath);
});

test('the first screen names all seven forced deals', () => {
  const { text } = new Table(startRun(second('ahead')));
  for (const id of forcedDeals(second('ahead'))) expect(text).toContain(say(nameOf(id)));
});

const floorsOf = (seed) => range(7).map((i) => new Table(startRun(second(seed))).gotoFloor(i + 1));

test('a run meets only part of the bestiary, and each floor has its elite', () => {
  for (const seed of ['a', 'b', 'c']) {
    const floors = floorsOf(seed).map(({ run }) => ({
      sin: run.sin,
      kinds: run.enemies.map(({ kind }) => kind),
    }));
    for (const { sin, kinds } of floors) expect(kinds).toContain(ELITES[sin]);
    expect(
      COMMON_KINDS.filter((kind) => floors.every(({ kinds }) => !kinds.includes(kind))).length,
    ).toBeGreaterThan(3);
  }
});

test('edition 2 deals what it always did', async () => {
  const entries = range(12).map((i) => {
    const seed = `catalogue ${i + 1}`;
    const floors = floorsOf(seed);
    const states = statesOf('naive', seed, 2);
    return [
      `seed: ${seed}`,
      `naive: ${say(result(states.at(-1)).summary)}, ${states.length - 1} presses`,
      `terrain: ${floors.map(({ run }) => run.floor.patches.join(' ')).join(' / ')}`,
      ...range(7).map((y) => floors.map((floor) => floor.row(y + 1)).join('  ')),
    ].join('\n');
  });
  await expect(`${entries.join('\n\n')}\n`).toMatchFileSnapshot('./edition-2.txt');
});
