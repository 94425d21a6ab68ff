import { expect } from 'vitest';
import { FIRST } from '../../../src/games/bargain/rules/first-edition.ts';
import { SECOND } from '../../../src/games/bargain/rules/second-edition.ts';

/** The health that `room` gives a Wraith in every edition, so that it lasts a few blows. */
export const WRAITH = FIRST.enemies.wraith.health;

const EMPTY = '###### #.@..# ######';
const DUEL = '###### #.@w.# ######';
const RAT = '###### #.@r.# ######';
const LANDING = '#### #.@> ####';

/** Each half of each deal. `room` draws a dungeon in which that deal is signed. */
const scenariosFor = ({ deals: D, enemies, hero, levelCosts }, CHILL = enemies.wraith.damage) => ({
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
      expect(room(DUEL).moves.filter((move) => /attack|wait/.test(move))).toEqual(['attack e']);
      expect(room(DUEL).refusal('wait')).toMatch(/^Red Mist forbids/);
    },
  },
  grudge: {
    benefit: (room) => expect(room(DUEL).play('wait').healths).toEqual([WRAITH - D.grudge.thorns]),
    downside(room) {
      const table = room('############ #........@r# ############').repeat(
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
});

/** The seven deals that edition 2 revised, and two whose scenarios need its own enemies. */
function revisedScenarios({ deals: D, revised, enemies, hero }) {
  const OGRE = enemies.ogre.health;
  const CHILL = enemies.wraith.damage;
  const BRUTE = '###### #.@O.# ######';
  const CORNERED = '#### #@O# ####';
  const usual = scenariosFor(SECOND);
  return {
    disdain: {
      benefit(room) {
        expect(room('###### #@O..# ######').play('attack e').lost).toBe(0);
        expect(room(CORNERED).play('attack e').healths).toEqual([
          OGRE - hero.attack - D.disdain.slam,
        ]);
      },
      downside(room) {
        const table = room(CORNERED).play('attack e');
        expect(table.healths[0] - table.play('attack e').healths[0]).toBe(
          hero.attack - revised.disdain,
        );
      },
    },
    'long-arm': {
      ...usual['long-arm'],
      downside(room) {
        expect(room(BRUTE).play('attack e').healths).toEqual([
          OGRE - hero.attack + revised.longArm,
        ]);
        expect(room('##### #@.O# #####').play('attack e').healths).toEqual([OGRE - hero.attack]);
        expect(room('########## #.......@> ##########').play('move e').run.depth).toBe(2);
      },
    },
    'blood-money': {
      benefit: (room) =>
        expect(room('##### #r@w# #####').play('attack w').lost).toBe(CHILL - D.bloodMoney.worth),
      downside: (room) => expect(room(DUEL).play('wait').lost).toBe(CHILL + revised.bloodMoney),
    },
    banquet: {
      benefit: (room) =>
        expect(room(LANDING, 1).play('move e').hero.health).toBe(
          1 + hero.stairHealing + revised.course,
        ),
      downside(room) {
        const leftBy = (health) => room(BRUTE, health).play('attack e').healths;
        expect(leftBy(hero.health / 2 + 1)).toEqual([OGRE - hero.attack + revised.banquet]);
        expect(leftBy(hero.health / 2)).toEqual([OGRE - hero.attack]);
      },
    },
    tomorrow: {
      ...usual.tomorrow,
      downside(room) {
        expect(room(EMPTY).hero.maxHealth).toBe(hero.health - revised.tomorrow);
        usual.tomorrow.downside(room);
      },
    },
    'bare-skin': {
      ...usual['bare-skin'],
      benefit(room) {
        // The charm cancels a marked blow, and keeps while its target is resting anyway.
        expect(room('#### #@R# ####').repeat(D.bareSkin.every, 'attack e').lost).toBe(0);
        expect(room(CORNERED).repeat(2, 'attack e').looked).toContain('charms with your next blow');
      },
    },
    rapture: {
      ...usual.rapture,
      benefit(room) {
        expect(room('##### #r@w# #####').play('attack w').lost).toBe(0);
        // The Grubs of a slain Ooze now count as enemies to be quicker than.
        expect(room('##### #@o.# #####').play('attack e').news).toContain(
          'Your Rapture deal let you act again',
        );
      },
    },
    'glass-crown': {
      ...usual['glass-crown'],
      benefit: (room) =>
        expect(room(BRUTE).repeat(2, 'attack e').healths).toEqual([
          OGRE - 2 * hero.attack - D.glassCrown.bonus,
        ]),
    },
    'tall-poppy': {
      ...usual['tall-poppy'],
      benefit(room) {
        const leftOf = (health) => {
          const table = room(BRUTE);
          table.run.enemies[0].health = health;
          return table.play('attack e').healths;
        };
        expect(leftOf(OGRE)).toEqual([OGRE - hero.attack - D.tallPoppy.bonus]);
        expect(leftOf(D.tallPoppy.from)).toEqual([]);
      },
    },
  };
}

/** By edition, from 1. */
export const SCENARIOS = [
  scenariosFor(FIRST),
  { ...scenariosFor(SECOND), ...revisedScenarios(SECOND) },
];
