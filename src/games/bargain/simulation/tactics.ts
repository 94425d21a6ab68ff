import { manhattan } from '../../../engine/grid.ts';
import { descends, optionsIn, WAIT } from '../rules/actions.ts';
import { balanceOf } from '../rules/balance.ts';
import { BESTIARY } from '../rules/bestiary.ts';
import { foresee } from '../rules/foresight.ts';
import { isMarked } from '../rules/ground.ts';
import { phaseOf } from '../rules/lord.ts';
import { inDanger, type Action, type Enemy, type Run } from '../rules/run.ts';
import { statOf } from '../rules/stats.ts';

export interface Depth {
  turns: number;
  lines: number;
}

/** What it reckons things are worth, in health. */
const WORTH = {
  /** The share of an enemy's damage it expects to take for each blow it must deal. */
  exposure: { dodgeable: 0.15, plain: 0.9 },
  blow: 0.5,
  enemy: 0.5,
  grub: 1.5,
  escort: 8,
  /** On top of the health that Tomorrow leaves. */
  reprieve: 2,
  onMark: 0.5,
  beside: 0.2,
  distance: 0.02,
  sooner: 0.1,
  ending: 1000,
};

/** Judges positions: the hero's health, less what the enemies left will probably cost. */
function judgeFor(known: Run, boldness: number): (run: Run) => number {
  const balance = balanceOf(known);
  // Taken from the position at hand, so that a passing bonus does not flatter one line.
  const attack = Math.max(balance.hero.attack, statOf(known, 'attack'));
  const defence = statOf(known, 'defence');

  const menace = (enemy: Enemy, beside: boolean): number => {
    const { windsUp, pace, dying } = BESTIARY[enemy.kind];
    const harm = Math.max(balance.least.damage, balance.enemies[enemy.kind].damage - defence);
    const perBlow =
      WORTH.exposure[windsUp || pace === 'slow' ? 'dodgeable' : 'plain'] * harm + WORTH.blow;
    const blows = (enemy.health / attack + Math.ceil(enemy.health / attack)) / 2;
    const grubs = dying === 'splits' ? balance.traits.grubs : 0;
    const escorts =
      enemy.kind === 'lord' ? balance.lordPhases.length - 1 - phaseOf(known, enemy.health) : 0;
    return (
      perBlow * (boldness * blows + (beside ? WORTH.beside : 0)) +
      WORTH.enemy +
      grubs * WORTH.grub +
      escorts * WORTH.escort
    );
  };

  return (run) => {
    if (run.fate !== 'playing') return run.fate === 'victory' ? WORTH.ending : -WORTH.ending;
    let worth = run.hero.health;
    if (run.counters.tomorrow) worth -= balance.deals.tomorrow.health + WORTH.reprieve;
    if (isMarked(run, run.hero)) worth -= WORTH.onMark;
    let nearest = Infinity;
    for (const enemy of run.enemies) {
      const distance = manhattan(enemy, run.hero);
      worth -= menace(enemy, distance === 1);
      nearest = Math.min(nearest, distance);
    }
    return nearest === Infinity ? worth : worth - WORTH.distance * nearest;
  };
}

/** A beam search. Of two lines that end alike it prefers the one that got there sooner. */
export function bestAction(known: Run, boldness: number, depth: Depth): Action {
  const judge = judgeFor(known, boldness);
  let lines: { run: Run; first?: Action; past: number; score: number }[] = [
    { run: known, past: 0, score: 0 },
  ];
  for (let turn = 0; turn < depth.turns; turn++) {
    lines = lines
      .slice(0, depth.lines)
      .flatMap((line) => {
        const over = line.run.fate !== 'playing' || (turn > 0 && !inDanger(line.run));
        const branches = over
          ? [undefined]
          : optionsIn(line.run).filter((action) => !descends(line.run, action));
        return branches.map((action) => {
          const run = action ? foresee(line.run, action) : line.run;
          const worth = judge(run);
          return {
            run,
            first: line.first ?? action,
            past: line.past + worth,
            score: worth + WORTH.sooner * line.past,
          };
        });
      })
      .sort((a, b) => b.score - a.score);
  }
  return lines[0]?.first ?? WAIT;
}
