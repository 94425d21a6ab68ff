import { describe, expect, test } from 'vitest';
import { stream } from '../../../src/engine/random.ts';
import { knownOf } from '../../../src/games/bargain/rules/foresight.ts';
import { enemiesBeside } from '../../../src/games/bargain/rules/ground.ts';
import { careful } from '../../../src/games/bargain/simulation/careful.ts';
import { BALANCE, dungeon, holding, rowsOf } from './dungeon.ts';

const { enemies, traits, lordPhases, hero } = BALANCE;

describe('the chase', () => {
  test('closes the longer axis first, and goes across on a tie', () => {
    const table = dungeon(`
      ######
      #@...#
      #....#
      #....#
      #..r.#
      ######`);
    expect(table.play('wait').row(3)).toBe('#..r.#');
    expect(table.play('wait').row(3)).toBe('#.r..#');
  });

  test('falls back on the other axis, then waits: there is no path search', () => {
    const table = dungeon(`
      #######
      #..#r.#
      #@.#..#
      #.....#
      #######`);
    table.run.enemies[0].awake = true;
    expect(table.play('wait').row(2)).toBe('#@.#r.#');
    expect(table.repeat(3, 'wait').row(2)).toBe('#@.#r.#');
  });

  test('an enemy steps or attacks, never both, so stepping away dodges', () => {
    const table = dungeon('####### #.@.r.# #######').play('wait', 'move w');
    expect([table.row(1), table.lost]).toEqual(['#@r...#', 0]);
    expect(table.play('wait').lost).toBe(enemies.rat.damage);
  });

  test('an enemy that was not on the screen does not attack', () => {
    const table = dungeon(`
      ######
      #@.###
      ##.h.#
      ######`);
    Object.assign(table.run.enemies[0], { awake: true, inView: false });
    expect(table.play('move e').lost).toBe(0);
    expect(table.play('wait').lost).toBe(enemies.hound.damage);
  });
});

test('an ogre rests every other turn', () => {
  const table = dungeon('#### #@O# ####');
  const { damage } = enemies.ogre;
  expect([1, 2, 3].map(() => table.play('wait').lost)).toEqual([damage, damage, 2 * damage]);
});

test('a hound covers two tiles, or one and a bite', () => {
  const table = dungeon('######## #.@..h.# ########').play('wait');
  expect([table.row(1), table.lost]).toEqual(['#.@h...#', 0]);
  expect(table.play('move w').lost).toBe(enemies.hound.damage);
});

describe('a scorpion', () => {
  const woundUp = () =>
    dungeon(`
    ########
    #s@....#
    #......#
    ########`).play('wait');

  test('marks a line a turn ahead, which backing away does not escape', () => {
    expect([woundUp().row(1), woundUp().lost]).toEqual(['#s@!!..#', 0]);
    expect(woundUp().play('move e').lost).toBe(enemies.scorpion.damage);
    expect(woundUp().play('move s')).toMatchObject({
      lost: 0,
      rows: expect.arrayContaining(['#s.....#']),
    });
  });

  test('does not mark through a wall', () => {
    expect(dungeon('###### #s@#.# ######').play('wait').row(1)).toBe('#s@#.#');
  });

  test('loses its sting when it dies', () => {
    const table = woundUp();
    table.run.enemies[0].health = 1;
    expect(table.play('attack w')).toMatchObject({ lost: 0, run: { marks: [] } });
  });

  test('stings its own side too', () => {
    const table = dungeon('###### #s@r.# #....# ######').play('wait', 'move s');
    expect(table.news).toContain("The Scorpion's sting killed a Rat.");
  });
});

test('a reaper marks all around itself, so the way out is straight back', () => {
  const woundUp = () => dungeon('###### #....# #.R@.# #....# ######').play('wait');
  expect(woundUp().rows.slice(1, 4)).toEqual(['#!!!.#', '#!R@.#', '#!!!.#']);
  expect(woundUp().play('move n').lost).toBe(enemies.reaper.damage);
  expect(woundUp().play('move e').lost).toBe(0);
});

test('an ooze splits into grubs, which wait to be seen before they nip', () => {
  const table = dungeon('##### #@o.# #####');
  table.run.enemies[0].health = 1;
  expect(table.play('attack e')).toMatchObject({ lost: 0, rows: ['#####', '#@gg#', '#####'] });
});

test('a lantern bursts a turn after it dies, on friend and foe', () => {
  const slain = () => {
    const table = dungeon('####### #.@lO.# #.....# #######');
    table.run.enemies[0].health = 1;
    table.run.enemies[1].resting = true;
    return table.play('attack e');
  };
  expect([slain().lost, slain().row(1), slain().row(2)]).toEqual([0, '#.@!O.#', '#.!!!.#']);
  expect(slain().play('move s').lost).toBe(traits.burst);
  expect(slain().play('move w')).toMatchObject({
    lost: 0,
    healths: [enemies.ogre.health - traits.burst],
  });
});

test("a crab's shell faces the way it last went, so a sidestep opens its flank", () => {
  const facing = () => dungeon('###### #@.c.# #....# ######').play('wait');
  const { health } = enemies.crab;
  expect(facing().looked).toContain('Its shell faces you.');
  expect(facing().play('attack e').healths).toEqual([health - traits.throughShell]);
  expect(facing().play('move s', 'attack n').healths).toEqual([health - hero.attack]);
});

test('a wraith drifts through walls, and can be hit in one', () => {
  const table = dungeon('###### #@#.w# #....# ######');
  table.run.enemies[0].awake = true;
  expect(table.repeat(2, 'wait').row(1)).toBe('#@w..#');
  expect(table.play('attack e').healths).toEqual([enemies.wraith.health - hero.attack]);
});

test('a vampire heals as it feeds', () => {
  const table = dungeon('#### #@v# ####').play('attack e');
  expect(table.healths).toEqual([enemies.vampire.health - hero.attack + traits.drain]);
});

describe('a doorway is not always the best place to fight', () => {
  function doorway(far) {
    const table = dungeon(`####### ${far} #.....# #.....# ###@### #.....# #.....# #.....# #######`);
    for (const enemy of table.run.enemies) enemy.awake = true;
    return table;
  }

  test.each(['#..s..#', '#..R..#'])(
    'holding it against a marked blow costs more than dodging: %s',
    (far) => {
      const lost = (player) => {
        const table = doorway(far);
        while (table.run.enemies.length > 0) table.play(player(knownOf(table.run), table.moves));
        return table.lost;
      };
      const camper = (known) => (enemiesBeside(known, known.hero).length > 0 ? 'attack n' : 'wait');
      expect(lost(careful(stream('doorway')))).toBeLessThan(lost(camper));
    },
  );

  test('wraiths come through its posts, and attack together', () => {
    const table = doorway('#w...w#').repeat(4, 'wait');
    expect(table.play('wait').lost).toBe(2 * enemies.wraith.damage);
  });
});

describe('the Sin Lord', () => {
  const throne = (health) => {
    const table = dungeon('######## #......# #......# #..L@..# #......# #......# ########');
    table.run.enemies[0].health = health;
    return table;
  };

  test.each([
    [0, 'move n', '#..!...# #..!...# #!!L@!!# #..!...# #..!...#'],
    [1, 'move e', '#!...!.# #.!!!..# #.!L@..# #.!!!..# #!...!.#'],
    [2, 'move s', '#.!.!.!# #!.!.!.# #.!L@.!# #!.!.!.# #.!.!.!#'],
  ])('in phase %i claws, then marks a blow that can be dodged', (phase, dodge, picture) => {
    const { from, damage } = lordPhases[phase];
    const woundUp = () => throne(from).repeat(2, 'wait');
    expect(woundUp().rows.slice(1, -1)).toEqual(rowsOf(picture));
    expect(woundUp().lost).toBe(enemies.lord.damage);
    expect(woundUp().play(dodge).lost).toBe(enemies.lord.damage);
    expect(woundUp().play('wait').lost).toBe(enemies.lord.damage + damage);
  });

  test.each([1, 2])('calls an escort once on entering phase %i', (phase) => {
    const { from, escort } = lordPhases[phase];
    const table = throne(from + 1).repeat(2, 'attack w');
    expect(table.run.enemies.map(({ kind }) => kind).sort()).toEqual(['lord', ...escort].sort());
  });

  test('starts in his first phase', () => {
    expect(lordPhases[0].from).toBe(enemies.lord.health);
  });

  test('wins the run by dying, even to a blow whose price would have killed', () => {
    expect(holding([], 'boss', 7).killBoss().run.fate).toBe('victory');
    const table = dungeon('#### #L@# ####', { health: 1, deals: ['spite'] });
    table.run.enemies[0].health = 1;
    expect(table.play('attack w').run).toMatchObject({ fate: 'victory', killer: null });
  });
});
