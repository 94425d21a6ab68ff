import { manhattan } from '../../../core/grid.ts';
import { at } from '../../../core/lists.ts';
import type { Stream } from '../../../core/random.ts';
import type { DealId } from '../deals/ids.ts';
import { ACTIONS, descends, isLegal, moveText, WAIT } from '../rules/actions.ts';
import { balanceOf } from '../rules/balance.ts';
import { BESTIARY } from '../rules/bestiary.ts';
import { statOf, targetOf } from '../rules/combat.ts';
import { foresee } from '../rules/foresight.ts';
import { isMarked } from '../rules/ground.ts';
import { phaseOf } from '../rules/lord.ts';
import { REFUSE, signing } from '../rules/play.ts';
import { inDanger, inFight, type Action, type Enemy, type Offer, type Run } from '../rules/run.ts';
import { CIRCLES, naive, repeatCounter, type Player } from './players.ts';

const TURNS_AHEAD = 5;
const LINES_KEPT = 8;
/** Turns it waits for an enemy that has slipped out of sight. */
const LURK = 2;

/** What it thinks of each deal. It signs the better of two if that is above 0. */
const TASTE: Record<DealId, number> = {
  'glass-crown': 3,
  disdain: 2,
  'never-yield': 4,
  'long-arm': 4,
  'blood-money': 4,
  usury: 1,
  headlong: 2,
  'bare-skin': 3,
  rapture: 2,
  'tall-poppy': 5,
  spite: -1,
  'stolen-fire': 3,
  devour: 4,
  bloat: 3,
  banquet: 2,
  'blood-price': 3,
  'red-mist': 3,
  grudge: -1,
  'dead-weight': 1,
  'deep-roots': 3,
  tomorrow: 4,
};

function choose({ kind, deals }: Offer): string {
  const best = at(
    deals.toSorted((a, b) => TASTE[b] - TASTE[a]),
    0,
  );
  return kind === 'floor' || TASTE[best] > 0 ? signing(best) : REFUSE;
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

/** Every legal action but the stairs, and swings at nothing, which are no better than waiting. */
const optionsIn = (run: Run): Action[] =>
  ACTIONS.filter(
    (action) =>
      (action.verb !== 'attack' || targetOf(run, action.direction)) &&
      !descends(run, action) &&
      isLegal(run, action),
  );

/** A beam search. Of two lines that end alike it prefers the one that got there sooner. */
function bestAction(known: Run, boldness: number): Action {
  const judge = judgeFor(known, boldness);
  let lines: { run: Run; first?: Action; past: number; score: number }[] = [
    { run: known, past: 0, score: 0 },
  ];
  for (let turn = 0; turn < TURNS_AHEAD; turn++) {
    lines = lines
      .slice(0, LINES_KEPT)
      .flatMap((line) => {
        const over = line.run.fate !== 'playing' || (turn > 0 && !inDanger(line.run));
        const branches = over ? [undefined] : optionsIn(line.run);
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

/** Searches in a fight, more boldly each time it finds itself in the same position. */
export function careful(rolls: Stream): Player {
  const plod = naive(rolls);
  const repeatsOf = repeatCounter();
  let lurking = 0;
  return (known, moves) => {
    if (known.offer) return choose(known.offer);
    const repeats = repeatsOf(known);
    if (repeats > CIRCLES) return plod(known, moves);
    if (inDanger(known)) {
      const action = bestAction(known, 1 + repeats);
      lurking = repeats === 0 && inFight(foresee(known, action)) ? LURK : 0;
      return moveText(action);
    }
    // Whatever slipped out of sight is still coming, and is better met standing.
    if (lurking-- > 0 && foresee(known, WAIT).hero.health === known.hero.health) return 'wait';
    // Looks for more XP only with health that the stairs would give back anyway.
    const { health, maxHealth } = known.hero;
    const spare = health + statOf(known, 'stairHealing') > maxHealth;
    return !spare && moves.includes('stairs') ? 'stairs' : plod(known, moves);
  };
}
