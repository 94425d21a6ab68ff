import { describe, expect, test } from 'vitest';
import { manhattan } from '../../../src/engine/grid.ts';
import { range } from '../../../src/engine/lists.ts';
import { UNICODE } from '../../../src/engine/tiles.ts';
import { DEAL_IDS } from '../../../src/games/bargain/deals/ids.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { moveText } from '../../../src/games/bargain/rules/actions.ts';
import { startRun } from '../../../src/games/bargain/rules/descent.ts';
import { COMMON_KINDS } from '../../../src/games/bargain/rules/kinds.ts';
import { result } from '../../../src/games/bargain/rules/result.ts';
import { stripOf } from '../../../src/games/bargain/view/ending.ts';
import { intentOf } from '../../../src/games/bargain/view/intents.ts';
import { mapOf } from '../../../src/games/bargain/view/map.ts';
import { BEASTS, TERRAIN, TILES } from '../../../src/games/bargain/view/tiles.ts';
import { nameOf } from '../../../src/games/bargain/words/names.ts';
import {
  after,
  BALANCE,
  clauseText,
  dungeon,
  first,
  holding,
  legalActions,
  newsIn,
  recording,
  replayed,
  say,
  statesOf,
  Table,
  viewing,
} from './dungeon.ts';

const STATES = [
  ...replayed(recording('won')),
  ...range(3).flatMap((i) => statesOf('naive', `view ${i}`)),
];
const TURNS = STATES.filter(({ fate, offer }) => fate === 'playing' && !offer);

const faces = (table, viewing) =>
  table
    .view(viewing)
    .rows.slice(0, 2)
    .map((row) =>
      row
        .slice(0, 3)
        .map(({ emoji, disabled }) => (disabled ? '-' : emoji))
        .join(' '),
    );

test('a fight reads as news, threats, board, vitals and forecast', async () => {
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
  await expect(table.text).toMatchFileSnapshot('./fight.txt');
});

test('older news is set apart from what the last press did', () => {
  const table = dungeon(`
    ######
    #@...#
    ####>#`).play('move e', 'move w');
  expect(table.looked).toMatch(/^-# Before: You step right\.\nYou step left\.\n/);
});

test('a marked tile has a forecast even when a deal pays for the blow', () => {
  const table = dungeon(
    `
    ######
    #.@l.#
    ####>#`,
    { deals: ['blood-money'] },
  ).play('attack e', 'attack e');
  expect(table.text).toContain(TILES.marked);
  expect(table.text).toMatch(/•safe\*\*$/u);
});

test('tiles are all different, and all drawn at full width', () => {
  const tiles = [...Object.values(TILES), ...Object.values(BEASTS), ...Object.values(TERRAIN)];
  expect(new Set(tiles).size).toBe(tiles.length);
  for (const tile of tiles) expect(tile).toMatch(/^\p{Emoji_Presentation}$/u);
});

test('the board is 9 by 9, and holds the hero and exactly the enemies in view', () => {
  const beasts = Object.values(BEASTS);
  for (const run of TURNS) {
    const rows = mapOf(run, UNICODE)
      .split('\n')
      .map((row) => [...row]);
    const count = (tiles) => rows.flat().filter((tile) => tiles.includes(tile)).length;
    expect([
      rows.map((row) => row.length).join(''),
      count([TILES.hero, TILES.heroInDanger]),
      count(beasts),
    ]).toEqual(['999999999', 1, run.enemies.filter(({ inView }) => inView).length]);
  }
});

describe('the pad', () => {
  test('turns an arrow into an attack, and can aim anywhere', () => {
    const table = dungeon('##### #...# #.@r# #####');
    expect(faces(table)).toEqual(['⏳ ⬆️ 🎯', '⬅️ - ⚔️']);
    expect(faces(table, { focus: 'aim' })).toEqual(['⏳ ⚔️ 🎯', '⚔️ ⚔️ ⚔️']);
    expect(table.view({ focus: 'nonsense' })).toEqual(table.view());
  });

  test('warns of a press that would kill', () => {
    const table = dungeon('##### #.@v# #####', { health: 1 });
    expect(faces(table)).toEqual(['🪦 - 🎯', '⬅️ - 🪦']);
    expect(table.text).toContain('←safe →•DEATH');
  });

  test('names the deal that greys a button out', () => {
    const { looked } = dungeon('##### #.@v# #####', { deals: ['never-yield', 'red-mist'] });
    expect(looked).toContain('Never Yield forbids ←.\nRed Mist forbids waiting.');
  });

  test('has a button for every move', () => {
    for (const run of STATES.filter(({ fate }) => fate === 'playing')) {
      const table = new Table(run);
      const [plain, aimed] = [table.view().rows, table.view({ focus: 'aim' }).rows];
      const offered = [...plain, ...aimed]
        .flat()
        .filter(({ disabled, action }) => !disabled && action.move);
      expect(new Set(offered.map(({ action }) => action.move))).toEqual(new Set(table.moves));
    }
  });
});

describe('the screen tells the truth', () => {
  test('each enemy does what its line says, wherever the hero steps', () => {
    const checked = new Set();
    for (const position of TURNS) {
      for (const enemy of position.enemies.filter(({ inView }) => inView)) {
        // Alone, and with no deal to charm it or push it, so that every event is its own.
        const marks = position.marks.filter(({ owner }) => owner === enemy.id);
        const run = {
          ...position,
          enemies: [enemy],
          marks,
          signed: [],
          hero: { ...position.hero, health: 99, xp: 0 },
        };
        const intent = say(intentOf(run, enemy));
        const figure = Number(/\d+/.exec(intent));
        for (const action of legalActions(run).filter(({ verb }) => verb !== 'attack')) {
          const next = after(run, moveText(action));
          const lost = 99 - next.hero.health;
          const beside = manhattan(next.hero, enemy) === 1;
          const moved = manhattan(next.enemies[0], enemy) > 0;
          let kept;
          if (intent.startsWith('hits'))
            kept =
              !moved &&
              lost ===
                (marks[0].cells.includes(next.hero.y * run.floor.width + next.hero.x) ? figure : 0);
          else if (intent.startsWith('rests')) kept = !moved && lost === 0;
          else if (intent.includes('marks'))
            kept = lost === 0 && next.marks.length === Number(beside);
          else if (intent.startsWith('follows')) kept = lost === figure;
          else if (intent.startsWith('runs or'))
            kept = lost === 0 ? !beside : lost === figure && manhattan(next.hero, enemy) <= 2;
          else
            kept =
              lost === (beside ? figure : 0) && next.marks.length === 0 && (figure > 0 || !beside);
          if (!kept) expect.fail(`${enemy.kind} said "${intent}", then: ${newsIn(next).join(' ')}`);
          checked.add(enemy.kind);
        }
      }
    }
    expect(checked).toEqual(new Set([...COMMON_KINDS, 'lord']));
  });

  test('every loss of health is explained by name', () => {
    STATES.slice(1).forEach((run, i) => {
      if (run.seed !== STATES[i].seed || run.turn === 0 || run.hero.health >= STATES[i].hero.health)
        return;
      expect(new Table(run).looked).toMatch(
        /^[A-Z][\w' ]+ (you for \d|costs you \d|takes \d+ maximum)/m,
      );
    });
  });
});

describe('contracts', () => {
  test('an offer is readable on the board and in its form', () => {
    const table = new Table(startRun(first('contract')));
    const [id] = table.run.offer.deals;
    const form = bargain.view.form(table.run, viewing());
    for (const text of [table.view().body, form.paragraphs[0]]) {
      expect(text).toContain(clauseText(id, 'gain'));
      expect(text).toContain(clauseText(id, 'price'));
    }
    expect(form.submit).toEqual({ move: `sign ${id}` });
    expect(bargain.view.form(table.play(`sign ${id}`).run, viewing())).toBeUndefined();
    expect(
      bargain.view.form(table.grantXp(50).run, viewing()).submit.choices.map(({ move }) => move),
    ).toEqual(table.moves);
  });

  test('the longest list of deals a run can hold fits one message', () => {
    const length = (id) => clauseText(id, 'gain').length + clauseText(id, 'price').length;
    const most = DEAL_IDS.toSorted((a, b) => length(b) - length(a)).slice(
      0,
      7 + BALANCE.levelCosts.length,
    );
    const { run } = holding(most, 'ledger');
    const { fields } = bargain.view.ephemeralPage(run, 'deals', viewing());
    expect(fields).toHaveLength(most.length);
    expect(JSON.stringify(fields).length).toBeLessThan(5000);
    expect(bargain.view.ephemeralPage(run, 'other', viewing())).toBeUndefined();
  });
});

describe('the end', () => {
  const ended = (fate, depth, turn) => {
    const run = { ...startRun(first('end')), fate, depth, turn };
    return result(run) && { ...result(run), strip: stripOf(run) };
  };

  test('a death names the floor, the killer and every deal', () => {
    const run = replayed(recording('lost')).at(-1);
    const { body, fields } = new Table(run).view();
    expect(body).toContain(`${say(nameOf(run.killer))}, on floor ${run.depth} of 7`);
    for (const { id } of run.signed) expect(fields[0].text).toContain(say(nameOf(id)));
  });

  test('wins rank first and by turns, then deaths by depth', () => {
    const results = [
      ended('victory', 7, 300),
      ended('victory', 7, 400),
      ended('death', 7, 10),
      ended('death', 2, 10),
    ];
    expect(
      results.toReversed().toSorted((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1]),
    ).toEqual(results);
    expect(results.map(({ points }) => points)).toEqual([100, 100, 70, 20]);
    expect(results.map(({ strip }) => strip).slice(1)).toEqual([
      '🟩🟩🟩🟩🟩🟩👑',
      '🟩🟩🟩🟩🟩🟩🪦',
      '🟩🪦⬜⬜⬜⬜⬜',
    ]);
    expect(ended('playing', 1, 0)).toBeUndefined();
  });
});
