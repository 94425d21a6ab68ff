import type { Setup } from '../../../engine/rules.ts';
import { balanceOf } from './balance.ts';
import { announce, healHero } from './combat.ts';
import { generate } from './generate.ts';
import { spawn } from './ground.ts';
import { enter } from './ledger.ts';
import { offerFloorDeal } from './offers.ts';
import type { Run } from './run.ts';
import { look } from './sight.ts';
import { statOf } from './stats.ts';

export function enterFloor(run: Run, depth: number): void {
  const { floor, start, sleepers } = generate(run, depth);
  Object.assign(run, { depth, floor, enemies: [], marks: [], nextId: 1 });
  Object.assign(run.hero, start, { still: 0 });
  for (const sleeper of sleepers) spawn(run, sleeper.kind, sleeper);
  look(run);
  offerFloorDeal(run);
}

export function takeStairs(run: Run): void {
  const healed = healHero(run, statOf(run, 'stairHealing'));
  run.events.push({ type: 'descend', amount: healed });
  enter(run, 'stairs', 'healed', healed);
  announce(run, 'stairs', null);
  enterFloor(run, run.depth + 1);
  // In a hall enemies may be in view on arrival, and the hero has the first move.
  run.quick = balanceOf(run).halls !== undefined;
}

export function startRun({ edition, seed }: Pick<Setup, 'edition' | 'seed'>): Run {
  const {
    hero: { health },
    wounds = 0,
  } = balanceOf({ edition });
  const run: Run = {
    edition,
    seed,
    fate: 'playing',
    killer: null,
    depth: 0,
    sin: 'pride',
    turn: 0,
    kills: 0,
    hero: { x: 0, y: 0, health: health - wounds, maxHealth: health, xp: 0, level: 1, still: 0 },
    floor: { width: 0, height: 0, tiles: '', sight: '' },
    enemies: [],
    nextId: 1,
    marks: [],
    signed: [],
    counters: {},
    reliance: {},
    offer: null,
    quick: false,
    events: [],
    met: [],
  };
  enterFloor(run, 1);
  return run;
}
