import { manhattan } from '../../../core/grid.ts';
import { at, sum } from '../../../core/lists.ts';
import type { Stream } from '../../../core/random.ts';
import { ACTIONS, descends, isLegal, moveText } from '../actions.ts';
import { BALANCE } from '../balance.ts';
import { BESTIARY } from '../bestiary.ts';
import { harmOf, statOf, targetOf } from '../combat.ts';
import type { DealId } from '../deals/deal.ts';
import { foresee } from '../foresight.ts';
import { isMarked } from '../ground.ts';
import { REFUSE, signing } from '../play.ts';
import { inFight } from '../run.ts';
import type { Action, Offer, Run } from '../run.ts';
import { naive } from './players.ts';
import type { Player } from './players.ts';

const TURNS_AHEAD = 4;
const LINES_KEPT = 6;
/** Presses without drawing blood, after which it stops circling and walks in. */
const PATIENCE = 14;
const DECISIVE = 1000;

/** What it thinks of each deal. It signs the better of two if that is above 0. */
const TASTE: Record<DealId, number> = {
  'glass-crown': 3,
  disdain: 2,
  'never-yield': 3,
  'long-arm': 4,
  'blood-money': 2,
  usury: 2,
  headlong: 2,
  'bare-skin': 1,
  rapture: 2,
  'tall-poppy': 3,
  spite: -1,
  'stolen-fire': 3,
  devour: 2,
  bloat: 3,
  banquet: 1,
  'blood-price': 3,
  'red-mist': 1,
  grudge: 1,
  'dead-weight': 2,
  'deep-roots': 2,
  tomorrow: 3,
};

function choose({ kind, deals }: Offer): string {
  const best = at(
    deals.toSorted((a, b) => TASTE[b] - TASTE[a]),
    0,
  );
  return kind === 'floor' || TASTE[best] > 0 ? signing(best) : REFUSE;
}

/** Judges positions in health: what the hero has, less what the enemies left will probably cost. */
function judgeFor(known: Run): (run: Run) => number {
  const attack = Math.max(BALANCE.hero.attack, statOf(known, 'attack'));
  const { grubs } = BALANCE.traits;
  // Keyed on the position at hand, so that a passing bonus does not flatter one line.
  const harms = new Map<number, number>();
  const harm = (strength: number): number => {
    if (!harms.has(strength)) harms.set(strength, harmOf(known, strength, false));
    return harms.get(strength) ?? strength;
  };
  const reprieve = (run: Run): number =>
    run.counters.tomorrow ? BALANCE.deals.tomorrow.health + 2 : 0;
  return (run) => {
    if (run.fate !== 'playing') return run.fate === 'victory' ? DECISIVE : -DECISIVE;
    let worth = run.hero.health - reprieve(run) - (isMarked(run, run.hero) ? 0.5 : 0);
    let nearest = Infinity;
    for (const enemy of run.enemies) {
      const { windsUp, pace, dying } = BESTIARY[enemy.kind];
      const dodgeable = windsUp !== undefined || pace === 'slow';
      const perBlow = (dodgeable ? 0.4 : 0.9) * harm(BALANCE.enemies[enemy.kind].damage) + 0.5;
      const blows = (enemy.health / attack + Math.ceil(enemy.health / attack)) / 2;
      worth -= perBlow * blows + 0.5 + (dying === 'splits' ? grubs * 1.5 : 0);
      if (enemy.kind === 'lord')
        worth -= 8 * BALANCE.lordPhases.filter(({ from }) => from < enemy.health).length;
      const distance = manhattan(enemy, run.hero);
      if (distance === 1) worth -= 0.2 * perBlow;
      nearest = Math.min(nearest, distance);
    }
    return nearest === Infinity ? worth : worth - 0.02 * nearest;
  };
}

/** Every legal action but the stairs, and swings at nothing, which are no better than waiting. */
const optionsIn = (run: Run): Action[] =>
  ACTIONS.filter(
    (action) =>
      (action.verb !== 'attack' || targetOf(run, action.direction)) &&
      !descends(run, action) &&
      isLegal(run, action),
  );

/** A beam search. Of two lines that end alike it prefers the one that got there sooner. */
function bestAction(known: Run): Action | undefined {
  const judge = judgeFor(known);
  let lines: { run: Run; first?: Action; past: number; score: number }[] = [
    { run: known, past: 0, score: 0 },
  ];
  for (let turn = 0; turn < TURNS_AHEAD; turn++) {
    lines = lines
      .slice(0, LINES_KEPT)
      .flatMap((line) => {
        const over =
          line.run.fate !== 'playing' ||
          (turn > 0 && !inFight(line.run) && line.run.marks.length === 0);
        const branches = over ? [undefined] : optionsIn(line.run);
        return branches.map((action) => {
          const run = action ? foresee(line.run, action) : line.run;
          const worth = judge(run);
          return {
            run,
            first: line.first ?? action,
            past: line.past + worth,
            score: worth + 0.1 * line.past,
          };
        });
      })
      .sort((a, b) => b.score - a.score);
  }
  return lines[0]?.first;
}

export function careful(rolls: Stream): Player {
  const plod = naive(rolls);
  let fruitless = 0;
  let progress = '';
  let weakest = Infinity;
  return (known, moves) => {
    if (known.offer) return choose(known.offer);
    const left = inFight(known) ? sum(known.enemies.map(({ health }) => health)) : Infinity;
    const stage = `${known.depth} ${known.kills}`;
    if (stage !== progress || left < weakest) [progress, weakest, fruitless] = [stage, left, 0];
    if (inFight(known) || known.marks.length > 0) {
      const bored = ++fruitless > PATIENCE && known.marks.length === 0;
      const action = bored ? undefined : bestAction(known);
      if (action) return moveText(action);
    }
    // Looks for more XP only with health that the stairs would give back anyway.
    const { health, maxHealth } = known.hero;
    const spare = health + statOf(known, 'stairHealing') > maxHealth;
    return !spare && moves.includes('stairs') ? 'stairs' : plod(known, moves);
  };
}
