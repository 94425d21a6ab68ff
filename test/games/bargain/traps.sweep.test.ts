import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { dealsOf } from '../../../src/games/bargain/deals/index.ts';
import { moveText } from '../../../src/games/bargain/rules/actions.ts';
import { balanceOf, dealIdsOf } from '../../../src/games/bargain/rules/balance.ts';
import { knownOf } from '../../../src/games/bargain/rules/foresight.ts';
import { sign } from '../../../src/games/bargain/rules/offers.ts';
import { naive } from '../../../src/games/bargain/simulation/players.ts';
import { after, dungeon, EDITIONS, holding, legalActions, statesOf } from './dungeon.ts';

describe.each(EDITIONS)('edition %i', (edition) => {
  const [BALANCE, DEALS, DEAL_IDS] = [balanceOf, dealsOf, dealIdsOf].map((of) => of({ edition }));
  const PAIRS = DEAL_IDS.flatMap((a, i) => DEAL_IDS.slice(i + 1).map((b) => [a, b]));
  const LARGER = range(40).map((i) =>
    stream('sets', i)
      .shuffled(DEAL_IDS)
      .slice(0, 3 + (i % 19)),
  );

  /** Whether a hero who is kept alive gets down the stairs, or kills the Sin Lord. */
  function getsThrough(deals, depth, seed) {
    const table = holding(deals, seed, depth, edition);
    const player = naive(stream(seed));
    for (let press = 0; press < 1000; press++) {
      if (table.run.depth > depth || table.run.fate === 'victory') return true;
      const { moves, run } = table;
      if (moves.length === 0) return false;
      Object.assign(table.hero, { health: 500, maxHealth: 500 });
      table.play(run.offer ? 'refuse' : player(knownOf(run), moves));
      // A Vampire can heal as fast as a weakened hero hurts it. A real hero would die, and not be stuck.
      for (const vampire of table.run.enemies.filter(({ kind }) => kind === 'vampire'))
        vampire.health = 1;
    }
    return false;
  }

  describe.each([
    ['all 210 pairs', PAIRS, 210],
    ['random sets of 3 to 21', LARGER, 40],
  ])('for %s of deals', (_, sets, count) => {
    test('the stairs and the Sin Lord can be reached', () => {
      expect(sets).toHaveLength(count);
      const stuck = sets.filter(
        (deals, i) =>
          !getsThrough(deals, 1 + (i % 6), `through ${i}`) ||
          !getsThrough(deals, 7, `through ${i}`),
      );
      expect(stuck).toEqual([]);
    });

    test('a legal action remains when cornered, surrounded or walled in', () => {
      const corners = [
        '#### #@v# ####',
        '##### ##r## #v@s# ##O## #####',
        '##### #@#r# ##..# #####',
        '#### >@r# ####',
      ];
      const stuck = sets.filter((deals) =>
        corners.some(
          (picture) => legalActions(dungeon(picture, { edition, deals }).run).length === 0,
        ),
      );
      expect(stuck).toEqual([]);
    });

    test('signing never kills, even at 1 health', () => {
      for (const deals of sets) {
        const { run } = dungeon('#### #@v# ####', { edition, health: 1 });
        run.hero.maxHealth = BALANCE.least.maxHealth;
        for (const id of deals) sign(run, id, 'level');
        expect(run.fate === 'playing' && run.hero.health > 0).toBe(true);
      }
    });

    test('idling and pacing earn no health and no XP', () => {
      for (const deals of sets) {
        const table = dungeon('##### #@..# #####', { edition, health: 20, deals });
        table.repeat(4, 'wait', 'attack e', 'move e', 'move w');
        expect(table.hero.health <= 20 && table.hero.xp === 0).toBe(true);
      }
    });
  });

  test('a hero whose deals forbid everything else may wait', () => {
    const table = dungeon('#### #@## ##r# ####', { edition, deals: ['red-mist'] });
    expect(table.moves).toEqual(['wait']);
  });

  test('XP and healing run out: a floor has only so many kills, however it is farmed', () => {
    const { grubs } = BALANCE.traits;
    const escorts =
      BALANCE.lordPhases.flatMap(({ escort }) => escort).length +
      (BALANCE.keepsBooks ? BALANCE.lordPhases.length - 1 : 0);
    for (const seed of ['farm 1', 'farm 2', 'farm 3']) {
      let most = 0;
      let depth = 0;
      for (const run of statesOf('naive', seed, edition)) {
        if (run.depth > depth) {
          const oozes = run.enemies.filter(({ kind }) => kind === 'ooze').length;
          most = run.kills + run.enemies.length + grubs * oozes + (run.depth === 7 ? escorts : 0);
          depth = run.depth;
        }
        expect(run.kills + run.enemies.length).toBeLessThanOrEqual(most);
      }
    }
  });

  describe('in positions from real runs, turn for turn', () => {
    const positions = ['half 1', 'half 2', 'half 3']
      .flatMap((seed) => statesOf('naive', seed, edition))
      .filter((run, i) => run.fate === 'playing' && !run.offer && i % 4 === 0);

    /** What each action leads to, holding one deal without the halves named. */
    function outcomes(position, id, ...removed) {
      const whole = DEALS[id];
      DEALS[id] = { ...whole, ...Object.fromEntries(removed.map((half) => [half, {}])) };
      try {
        const run = structuredClone({ ...position, signed: [], counters: {} });
        sign(run, id, 'level');
        return new Map(
          legalActions(run).map((action) => {
            const { hero, enemies, kills } = after(run, moveText(action));
            const left = sum(enemies.map(({ health }) => health));
            return [
              moveText(action),
              [hero.health, hero.maxHealth, 1000 * hero.level + hero.xp, 1000 * kills - left],
            ];
          }),
        );
      } finally {
        DEALS[id] = whole;
      }
    }

    test.each(DEAL_IDS)('the downside of %s never helps', (id) => {
      for (const position of positions) {
        const without = outcomes(position, id, 'benefit', 'downside');
        for (const [move, figures] of outcomes(position, id, 'benefit')) {
          expect(figures.every((figure, i) => figure <= without.get(move)[i])).toBe(true);
        }
      }
    });
  });
});
