import { describe, expect, test } from 'vitest';
import { manhattan } from '../../../src/engine/grid.ts';
import { range } from '../../../src/engine/lists.ts';
import { tileKey, UNICODE } from '../../../src/engine/tiles.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { moveText } from '../../../src/games/bargain/rules/actions.ts';
import { eventsOf } from '../../../src/games/bargain/rules/events.ts';
import { strikersOf } from '../../../src/games/bargain/rules/forecast.ts';
import { mapOf } from '../../../src/games/bargain/view/map.ts';
import { BEASTS, TERRAIN, TILES } from '../../../src/games/bargain/view/tiles.ts';
import { after, dungeon, legalActions, seeded, statesOf, Table, viewing } from './dungeon.ts';

const RUNS = [1, 2].flatMap((edition) =>
  range(3).map((i) => statesOf('naive', `view ${i}`, edition)),
);
const TURNS = RUNS.flat().filter(({ fate, offer }) => fate === 'playing' && !offer);
const LAYERED = { layered: true, tile: (tile) => `<${tileKey(tile)}>` };

const faces = (table) =>
  table
    .view()
    .rows.flat()
    .map(({ emoji = '', label = '', disabled }) => (disabled ? '-' : emoji + label));

test('a fight reads as news, what bears on the next move, the forecast and then the map', async () => {
  const table = dungeon(
    `
    ##########
    #........#
    #s@.r....#
    #...#..O.#
    #.......c#
    ########>#`,
    { deals: ['devour', 'red-mist'] },
  ).play('attack w');
  await expect(`${table.view().body}\n`).toMatchFileSnapshot('./fight.txt');
});

test('tiles are all different, and all drawn at full width', () => {
  const tiles = [...Object.values(TILES), ...Object.values(BEASTS), ...Object.values(TERRAIN)];
  expect(new Set(tiles).size).toBe(tiles.length);
  for (const tile of tiles) expect(tile).toMatch(/^\p{Emoji_Presentation}$/u);
});

test('the map goes last, is 9 wide, and holds the hero and exactly the enemies in view', () => {
  const figures = [...Object.values(BEASTS), TILES.striker];
  for (const run of RUNS.flat().filter(({ fate }) => fate === 'playing')) {
    const map = mapOf(run, UNICODE, strikersOf(run));
    const count = (tiles) => [...map].filter((tile) => tiles.includes(tile)).length;
    expect(new Table(run).view().body.endsWith(`\n${map}`)).toBe(true);
    expect([
      new Set(map.split('\n').map((row) => [...row].length)),
      count([TILES.hero, TILES.heroInDanger]),
      count(figures),
    ]).toEqual([new Set([9]), 1, run.enemies.filter(({ inView }) => inView).length]);
  }
});

describe('the buttons', () => {
  test('turn an arrow into an attack', () => {
    const table = dungeon('##### #...# #.@r# #####');
    expect(faces(table)).toEqual(['⬅️', '⬆️', '-', '➡️Attack', '⏳Wait']);
    expect(table.view({ focus: 'aim' })).toEqual(table.view());
  });

  test('offer both the blow and the step towards an enemy in long reach', () => {
    const table = dungeon('###### #@.v.# ######', { deals: ['long-arm'] });
    expect(faces(table).slice(3, 6)).toEqual(['➡️Attack', '➡️Step', '⏳Wait']);
    expect(table.text).toMatch(/Stepping right.* costs you \d health, to the Vampire/);
  });

  test('warn of a press that would kill', () => {
    const table = dungeon('##### #.@v# #####', { health: 1 });
    expect(faces(table).slice(3, 5)).toEqual(['➡️Attack (fatal)', '⏳Wait (fatal)']);
    expect(table.text).toContain('Waiting gets you killed by the Vampire.');
  });

  test('name the deal that greys one out', () => {
    const { text } = dungeon('##### #.@v# #####', { deals: ['never-yield', 'red-mist'] });
    expect(text).toContain(
      'Your Never Yield deal forbids stepping left.\n- Your Red Mist deal forbids waiting.',
    );
  });

  test('offer every move but attacks on empty tiles, which end just as Wait does', () => {
    const outcome = (run, move) => ({ ...after(run, move), events: [] });
    for (const run of RUNS.flat().filter(({ fate }) => fate === 'playing')) {
      const table = new Table(run);
      const offered = table
        .view()
        .rows.flat()
        .flatMap(({ disabled, action }) => (!disabled && action.move) || []);
      expect(table.moves).toEqual(expect.arrayContaining(offered));
      for (const move of table.moves.filter((it) => !offered.includes(it))) {
        expect(after(run, move).events[0].type).toBe('swing');
        expect(outcome(run, move)).toEqual(outcome(run, 'wait'));
      }
    }
  });
});

describe('who can strike', () => {
  test('q52: the Crab that pinches is marked, in both tile sets', () => {
    const table = seeded('q52', 'sign', 'finish');
    expect(table.text).toContain('Stepping up costs you 2 health, to the Crab.');
    expect(table.text).toContain('can strike this turn: the Crab (1 tile up and 1 tile right).');
    expect(table.view({ tileset: LAYERED }).body.match(/<\w+\/\w+\/strikes-\d>/g)).toEqual([
      '<floor/crab/strikes-3>',
    ]);
  });

  test('all of them are marked, even those that would strike a hero who is dead by then', () => {
    const table = dungeon('####### #..h..# #.hvh.# #hv@v.# #.hvh.# #######', { health: 1 });
    expect(table.view({ tileset: LAYERED }).body.match(/vampire\/strikes/g)).toHaveLength(4);
  });

  test('no enemy without a badge ever strikes', () => {
    let blows = 0;
    for (const run of TURNS) {
      const strikers = strikersOf(run);
      for (const action of legalActions(run)) {
        const struck = eventsOf(after(run, moveText(action)), 'hurt').filter(({ by }) => by);
        blows += struck.length;
        expect(struck.filter(({ by }) => !strikers.has(by))).toEqual([]);
      }
    }
    expect(blows).toBeGreaterThan(500);
  });
});

test("an enemy's traits are told once, on the first board after it appears", () => {
  const TRAIT = 'The Scorpion marks a line of 3 tiles';
  expect(seeded('q7').text).not.toContain(TRAIT);
  expect(seeded('q7', 'sign').text).toContain(TRAIT);
  const told = statesOf('naive', 'q7', 2).filter((run) => new Table(run).text.includes(TRAIT));
  expect(told).toHaveLength(1);
});

test('the board names the deal that the Sin Lord will take back', () => {
  const table = dungeon('###### #@L..# ######', { sin: 'pride', deals: ['usury', 'blood-price'] });
  expect(table.play('attack e').text).toContain(
    'When he is down to 26 health, your most used deal (now Blood Price) loses its gain',
  );
});

describe('the board explains', () => {
  test('the plain tiles that are on the map, and no others', () => {
    for (const run of TURNS.filter((turn) => eventsOf(turn, 'meets').length < 4)) {
      const map = mapOf(run, UNICODE, strikersOf(run));
      const key = /^-# Map: .*/m.exec(new Table(run).view().body)?.[0] ?? '';
      for (const tile of [TILES.wall, TILES.remembered, TILES.unseen])
        expect(key.includes(tile)).toBe(map.includes(tile));
    }
  });

  test('each deal that it names, by the half that acted, and no other deal', () => {
    const deals = ['spite', 'devour', 'glass-crown'];
    const table = dungeon('###### #@rr.# #...O# ######', { sin: 'envy', deals });
    expect(table.play('attack e').text.match(/^-# Your .*/gm)).toEqual([
      "-# Your Spite deal: An enemy's death deals 2 damage to the enemies on the 8 tiles around it. Each blow of yours that kills costs 1 health.",
      '-# Your Devour deal: Each kill heals 1 health.',
    ]);
  });

  test('terrain that is far from the hero', () => {
    const { text } = dungeon('######## #@....~# ########', { sin: 'sloth' });
    expect(text).toContain('Nobody in the Mire can attack, except you when you have nowhere');
  });

  test('a step that strikes', () => {
    const { text } = dungeon('###### #@.r.# ######', { sin: 'lust', deals: ['headlong'] });
    expect(text).toContain('Stepping right moves you and strikes ahead too, which slays the Rat');
  });

  test('steps that cost the same together, and that the rest cost nothing', () => {
    const { text } = dungeon('##### #...# #.@r# #####', { sin: 'lust', deals: ['headlong'] });
    expect(text).toContain('Stepping left or up costs you 1 health, to your Headlong deal.');
    expect(text).not.toContain('No other action');
    expect(seeded('q52', 'sign', 'finish').text).toContain('No other action costs health.');
  });
});

describe('Look', () => {
  test('numbers each enemy in view on its tile, nearest first, with a line under the picture', () => {
    for (const run of TURNS) {
      const { picture, caption = '' } = bargain.view.ephemeralPage(run, 'look', viewing());
      const seen = run.enemies
        .filter(({ inView }) => inView)
        .sort((a, b) => manhattan(a, run.hero) - manhattan(b, run.hero));
      expect(picture.numbers.map(({ x, y, number }) => [number, picture.rows[y][x].piece])).toEqual(
        seen.map(({ kind }, i) => [i + 1, kind]),
      );
      expect(caption.match(/^\d+\. \S+/gm) ?? []).toEqual(
        seen.map(({ kind }, i) => `${i + 1}. ${BEASTS[kind]}`),
      );
    }
  });

  test('a fed Hog has its health, and no smaller maximum', () => {
    const table = dungeon('####### #r@..H# #######', { sin: 'pride' }).play('attack w');
    expect(table.looked).toContain('Hog with 5 health, 2 tiles right.');
  });
});

test('whyWon names what ranked one run above another', () => {
  const run = (fate, depth, turn, kills) => ({ fate, depth, turn, kills });
  const why = (winner, loser) => bargain.view.whyWon(winner, loser, viewing().t);
  expect(why(run('victory', 7, 300), run('victory', 7, 310))).toContain('300 turns against 310');
  expect(why(run('victory', 7, 300), run('death', 7, 10))).toContain('Only one run slew');
  expect(why(run('death', 4), run('death', 3))).toContain('floor 4 against floor 3');
  expect(why(run('death', 4, 1, 30), run('death', 4, 1, 29))).toContain('30 against 29');
});
