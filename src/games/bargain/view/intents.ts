import { manhattan } from '../../../core/grid.ts';
import type { Point } from '../../../core/grid.ts';
import { BALANCE } from '../balance.ts';
import { BESTIARY } from '../bestiary.ts';
import { harmOf, isGuarded } from '../combat.ts';
import { TILES } from './board.ts';
import { clawsLeft, phaseOf } from '../lord.ts';
import type { Enemy, Mark, Run } from '../run.ts';

/** Plain arrows, which cost nothing from a message's emoji allowance. */
export const POINTERS = { n: '↑', e: '→', s: '↓', w: '←' };

function bearing(from: Point, to: Point): string {
  const leg = (delta: number, less: string, more: string): string =>
    delta === 0 ? '' : `${delta < 0 ? less : more}${Math.abs(delta)}`;
  return leg(to.y - from.y, POINTERS.n, POINTERS.s) + leg(to.x - from.x, POINTERS.w, POINTERS.e);
}

const landing = (run: Run, { damage }: Mark): string =>
  `hits ${TILES.marked} for ${harmOf(run, damage, true)}`;

/** What the enemy does after the next action, wherever that action leaves the hero. */
export function intentOf(run: Run, enemy: Enemy): string {
  const mark = run.marks.find(({ owner }) => owner === enemy.id);
  if (mark) return landing(run, mark);
  if (enemy.resting) return 'rests';
  const { verb, windsUp, pace } = BESTIARY[enemy.kind];
  const marks = windsUp ?? (enemy.kind === 'lord' && clawsLeft(enemy) === 0);
  const blow = marks
    ? 'winds up'
    : `${verb} for ${harmOf(run, BALANCE.enemies[enemy.kind].damage, false)}`;
  const distance = manhattan(enemy, run.hero);
  if (pace === 'fast') return distance <= 3 ? `${blow} within 2 steps` : 'chases fast';
  if (distance === 1) return `${blow} if you stay`;
  return distance === 2 ? `chases, or ${blow} if you close` : 'chases';
}

function noteOn(run: Run, enemy: Enemy): string {
  const { shelled, dying } = BESTIARY[enemy.kind];
  if (shelled)
    return isGuarded(run, enemy) ? ', shell to you' : `, shell ${POINTERS[enemy.facing]}`;
  if (enemy.kind === 'lord') return `, phase ${phaseOf(enemy.health) + 1}`;
  return dying ? `, ${dying}` : '';
}

/** A line for each enemy in view, nearest first, and for each marked blow whose maker is not. */
export function threatLines(run: Run): string[] {
  const { hero } = run;
  const seen = run.enemies
    .filter(({ inView }) => inView)
    .sort((a, b) => manhattan(a, hero) - manhattan(b, hero));
  const strays = run.marks.filter(({ owner }) => !seen.some(({ id }) => id === owner));
  return [
    ...strays.map((mark) => `${mark.name} ${landing(run, mark)}`),
    ...seen.map((enemy) => {
      const { emoji, name } = BESTIARY[enemy.kind];
      const health = `${enemy.health}/${BALANCE.enemies[enemy.kind].health}`;
      return `${emoji} ${name} ${health} ${bearing(hero, enemy)}${noteOn(run, enemy)}: ${intentOf(run, enemy)}`;
    }),
  ];
}
