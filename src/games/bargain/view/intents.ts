import { manhattan } from '../../../core/grid.ts';
import type { Point } from '../../../core/grid.ts';
import { BALANCE } from '../balance.ts';
import { BESTIARY } from '../bestiary.ts';
import { harmOf, isGuarded } from '../combat.ts';
import { TILES } from './board.ts';
import { greatBlowIsNext } from '../lord.ts';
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

/**
 * What the enemy does after the next action. Where that action could end either beside it or
 * away from it, both answers are given. Each fits one line of a phone.
 */
export function intentOf(run: Run, enemy: Enemy): string {
  const mark = run.marks.find(({ owner }) => owner === enemy.id);
  if (mark) return landing(run, mark);
  if (enemy.resting) return 'rests this turn';
  const { verb, windsUp, pace } = BESTIARY[enemy.kind];
  const harm = harmOf(run, BALANCE.enemies[enemy.kind].damage, false);
  const blow = windsUp || greatBlowIsNext(enemy) ? 'marks' : `${verb} ${harm}`;
  const distance = manhattan(enemy, run.hero);
  const fast = pace === 'fast';
  if (distance === 1) return fast ? `follows and ${blow}` : `${blow} if you stay`;
  if (fast) return distance <= 3 ? `runs or ${blow}` : 'runs at you';
  return distance === 2 ? `chases or ${blow}` : 'chases';
}

function shellOf(run: Run, enemy: Enemy): string {
  if (!BESTIARY[enemy.kind].shelled) return '';
  return isGuarded(run, enemy) ? ', guarding' : `, faces ${POINTERS[enemy.facing]}`;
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
      return `${emoji} ${name} ${health} ${bearing(hero, enemy)}${shellOf(run, enemy)}: ${intentOf(run, enemy)}`;
    }),
  ];
}
