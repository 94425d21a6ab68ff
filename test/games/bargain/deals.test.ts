import { describe, expect, onTestFinished, test } from 'vitest';
import { DEAL_IDS, IDS_BY_SIN } from '../../../src/games/bargain/deals/ids.ts';
import { clauseOf, nameOf } from '../../../src/games/bargain/words/names.ts';
import { BALANCE, DEALS, dungeon, say } from './dungeon.ts';

const { deals: D, enemies, hero, levelCosts } = BALANCE;
const WRAITH = enemies.wraith.health;
const CHILL = enemies.wraith.damage;

const EMPTY = '###### #.@..# ######';
const DUEL = '###### #.@w.# ######';
const RAT = '###### #.@r.# ######';
const LANDING = '#### #.@> ####';

/** `room` draws a dungeon in which the deal is signed. */
const SCENARIOS = {
  'glass-crown': {
    benefit(room) {
      const table = room(DUEL).repeat(2, 'attack e');
      expect(table.healths).toEqual([WRAITH - 2 * hero.attack - D.glassCrown.bonus]);
    },
    downside: (room) => expect(room(EMPTY).hero.maxHealth).toBe(hero.health - D.glassCrown.health),
  },
  disdain: {
    benefit(room) {
      const table = room(DUEL).play('attack e');
      expect([table.lost, table.play('attack e').lost]).toEqual([0, CHILL]);
      expect(room('#### #@w# ####').play('attack e').healths).toEqual([
        WRAITH - hero.attack - D.disdain.slam,
      ]);
    },
    downside: (room) =>
      expect(room(RAT).play('attack e').hero.xp).toBe(enemies.rat.xp - D.disdain.xp),
  },
  'never-yield': {
    benefit: (room) => expect(room(DUEL).play('wait').lost).toBe(CHILL - D.neverYield.defence),
    downside(room) {
      expect(room(DUEL).moves).not.toContain('move w');
      expect(room(DUEL).refusal('move w')).toMatch(/^Never Yield forbids/);
      expect(room('##### #.@s# #####').play('wait').moves).toContain('move w');
    },
  },
  'long-arm': {
    benefit(room) {
      expect(room('##### #@.r# #####').play('attack e').healths).toEqual([]);
      expect(room('##### #@#r# #####').play('attack e').healths).toHaveLength(1);
    },
    downside(room) {
      const table = room('########## #.......@> ##########');
      expect(table.moves).not.toContain('move e');
      expect(table.refusal('stairs')).toMatch(/^Long Arm forbids/);
      expect(table.play('explore', 'stairs').run.depth).toBe(2);
    },
  },
  'blood-money': {
    benefit(room) {
      const table = room('##### #r@w# #####').play('attack w', 'wait');
      expect(table.lost).toBe(2 * CHILL - D.bloodMoney.worth);
    },
    downside(room) {
      expect(room(LANDING, 1).play('move e').hero.health).toBe(
        1 + hero.stairHealing - D.bloodMoney.healing,
      );
    },
  },
  usury: {
    benefit: (room) => expect(room(EMPTY).hero.health).toBe(hero.health + D.usury.health),
    downside(room) {
      const table = room(EMPTY).repeat(D.usury.every - 1, 'wait');
      expect(table.hero.maxHealth - table.play('wait').hero.maxHealth).toBe(D.usury.interest);
    },
  },
  headlong: {
    benefit: (room) => expect(room('###### #@.r.# ######').play('move e').row(1)).toBe('#.@..#'),
    downside(room) {
      expect(room(DUEL).play('move w').lost).toBe(D.headlong.cost);
      expect(room(EMPTY).play('move w').lost).toBe(0);
    },
  },
  'bare-skin': {
    benefit(room) {
      const table = room(DUEL).repeat(D.bareSkin.every - 1, 'attack e');
      expect(table.lost).toBe(table.play('attack e').lost);
    },
    downside: (room) => expect(room(DUEL).play('wait').lost).toBe(CHILL + D.bareSkin.defence),
  },
  rapture: {
    benefit(room) {
      const table = room('##### #r@w# #####');
      expect([table.play('attack w').lost, table.play('attack e').lost]).toEqual([0, CHILL]);
    },
    downside(room) {
      const table = room(EMPTY).repeat(D.rapture.turns, 'wait');
      expect([table.lost, table.play('wait', 'move e', 'wait').lost]).toEqual([0, D.rapture.cost]);
    },
  },
  'tall-poppy': {
    benefit(room) {
      const table = room(DUEL).repeat(2, 'attack e');
      expect(table.healths).toEqual([WRAITH - 2 * hero.attack - D.tallPoppy.bonus]);
    },
    downside(room) {
      const table = room('##### #r@w# #####');
      expect(table.moves.filter((move) => /attack [ew]/.test(move))).toEqual(['attack e']);
      expect(table.refusal('attack w')).toMatch(/^Tall Poppy forbids/);
    },
  },
  spite: {
    benefit(room) {
      expect(room('##### #@rw# #####').play('attack e').healths).toEqual([WRAITH - D.spite.splash]);
    },
    downside: (room) => expect(room(RAT).play('attack e').lost).toBe(D.spite.cost),
  },
  'stolen-fire': {
    benefit(room) {
      const table = room('##### #r@w# #####').play('attack w', 'attack e', 'attack e');
      expect(table.healths).toEqual([WRAITH - 2 * hero.attack - D.stolenFire.bonus]);
    },
    downside(room) {
      expect(room('##### #w@w# #####').play('wait').lost).toBe(2 * CHILL + D.stolenFire.cost);
      expect(room(DUEL).play('wait').lost).toBe(CHILL);
    },
  },
  devour: {
    benefit: (room) => expect(room(RAT, 5).play('attack e').hero.health).toBe(5 + D.devour.healing),
    downside(room) {
      const table = room(RAT)
        .play('attack e')
        .repeat(D.devour.every - 1, 'wait');
      expect([table.lost, table.play('wait').lost]).toEqual([0, D.devour.cost]);
    },
  },
  bloat: {
    benefit: (room) => expect(room(EMPTY).hero.health).toBe(hero.health + D.bloat.health),
    downside(room) {
      expect(room('#### #@s# ####').repeat(2, 'wait').lost).toBe(
        enemies.scorpion.damage + D.bloat.extra,
      );
    },
  },
  banquet: {
    benefit: (room) => expect(room(LANDING, 1).play('move e').lost).toBe(0),
    downside: (room) =>
      expect(room(LANDING).play('move e').hero.maxHealth).toBe(hero.health - D.banquet.health),
  },
  'blood-price': {
    benefit(room) {
      expect(room(DUEL).play('attack e').healths).toEqual([
        WRAITH - hero.attack - D.bloodPrice.attack,
      ]);
    },
    downside(room) {
      expect(room(DUEL).play('attack e').lost).toBe(CHILL + D.bloodPrice.cost);
      expect(room(RAT).play('attack e').lost).toBe(0);
    },
  },
  'red-mist': {
    benefit(room) {
      const table = room('###### #r...# #.@rr# ######').play('attack e');
      expect(table.rows.slice(1, 3)).toEqual(['#....#', '#.@r.#']);
    },
    downside(room) {
      expect(room(DUEL).moves).toEqual(['attack e', 'move w']);
      expect(room(DUEL).refusal('wait')).toMatch(/^Red Mist forbids/);
    },
  },
  grudge: {
    benefit: (room) => expect(room(DUEL).play('wait').healths).toEqual([WRAITH - D.grudge.thorns]),
    downside(room) {
      const table = room('########### #.......@r# ###########').repeat(
        D.grudge.every - 1,
        'move w',
      );
      expect([table.lost, table.play('move w').lost]).toEqual([0, D.grudge.cost]);
    },
  },
  'dead-weight': {
    benefit(room) {
      const table = room(DUEL).repeat(2, 'attack e');
      expect(table.healths).toEqual([WRAITH - 2 * hero.attack - D.deadWeight.attack]);
    },
    downside(room) {
      const table = room('####### #..@.r# #######').play('wait', 'move w');
      expect([table.lost, table.play('move w').lost]).toEqual([0, D.deadWeight.cost]);
    },
  },
  'deep-roots': {
    benefit: (room) =>
      expect(room(DUEL).repeat(2, 'wait').lost).toBe(2 * CHILL - D.deepRoots.defence),
    downside(room) {
      const table = room(DUEL).repeat(2, 'attack e');
      expect(table.healths).toEqual([WRAITH - 2 * hero.attack + D.deepRoots.attack]);
    },
  },
  tomorrow: {
    benefit(room) {
      const table = room(DUEL, 1).play('wait');
      expect(table.hero.health).toBe(D.tomorrow.health);
      expect(table.setHealth(1).play('wait').run.fate).toBe('death');
    },
    downside(room) {
      const table = room(EMPTY).grantXp(levelCosts[0] + D.tomorrow.xp - 1);
      expect([table.hero.level, table.grantXp(1).hero.level]).toEqual([1, 2]);
    },
  },
};

describe.each(DEAL_IDS)('%s', (id) => {
  const room = (picture, health) => dungeon(picture, { health, deals: [id] });

  test.each(['benefit', 'downside'])('its %s shows, and not once that half is removed', (half) => {
    const scenario = () => SCENARIOS[id][half](room);
    scenario();

    const clause = DEALS[id][half];
    onTestFinished(() => void (DEALS[id][half] = clause));
    DEALS[id][half] = {};
    expect(scenario).toThrow(expect.objectContaining({ name: 'AssertionError' }));
  });
});

test('there are three deals to each of seven sins, with every category of downside', () => {
  expect(Object.values(IDS_BY_SIN).map((ids) => ids.length)).toEqual([3, 3, 3, 3, 3, 3, 3]);
  expect(new Set(DEAL_IDS.map((id) => say(nameOf(id)))).size).toBe(21);
  expect(new Set(Object.values(DEALS).map(({ downside }) => downside.category))).toEqual(
    new Set(['clamp', 'tax', 'restriction', 'risk', 'progress']),
  );
});

test('Tomorrow is ready again on the next floor', () => {
  const table = dungeon('##### #r@.> #####', { health: 1, deals: ['tomorrow'] }).play(
    'wait',
    'attack w',
  );
  expect(table.looked).toContain('Tomorrow has saved you once');
  expect(table.play('stairs').run.counters.tomorrow).toBe(0);
});

test("Rapture's price counts its turns in good English", () => {
  const price = (edition) => say(clauseOf({ edition }, 'rapture', 'price'));
  expect(price(1)).toContain(`After ${D.rapture.turns} turns on`);
  expect(price(2)).toContain('After 1 turn on');
});
