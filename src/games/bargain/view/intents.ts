import { manhattan, type Point } from '../../../engine/grid.ts';
import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { balanceOf } from '../rules/balance.ts';
import { BESTIARY } from '../rules/bestiary.ts';
import { harmOf, isGuarded, mightOf } from '../rules/combat.ts';
import { greatBlowIsNext } from '../rules/lord.ts';
import type { Enemy, Mark, Run } from '../rules/run.ts';
import { isMired } from '../rules/terrain.ts';
import { nameOf } from '../words/names.ts';

/** Plain arrows, which cost nothing from a message's emoji allowance. */
export const POINTERS = { n: '↑', e: '→', s: '↓', w: '←' };

function bearing(from: Point, to: Point): string {
  const leg = (delta: number, less: string, more: string): string =>
    delta === 0 ? '' : `${delta < 0 ? less : more}${Math.abs(delta)}`;
  return leg(to.y - from.y, POINTERS.n, POINTERS.s) + leg(to.x - from.x, POINTERS.w, POINTERS.e);
}

const landing = (run: Run, { damage }: Mark): MessageRef =>
  msg('intent-lands', { harm: harmOf(run, damage, true) });

/**
 * What the enemy does after the next action. Where that action could end either beside it or
 * away from it, both answers are given. Each fits one line of a phone.
 */
export function intentOf(run: Run, enemy: Enemy): MessageRef {
  const mark = run.marks.find(({ owner }) => owner === enemy.id);
  if (mark) return landing(run, mark);
  if (enemy.resting) return msg('intent-rests');
  const { windsUp, pace } = BESTIARY[enemy.kind];
  const harm = harmOf(run, mightOf(run, enemy).strength, false);
  const blow =
    windsUp || greatBlowIsNext(run, enemy)
      ? msg('intent-marks')
      : msg('intent-strikes', { by: enemy.kind, harm });
  const distance = manhattan(enemy, run.hero);
  const fast = pace === 'fast' || balanceOf(run).pouncers.includes(enemy.kind);
  if (distance === 1 && isMired(run, enemy)) return msg('intent-mired');
  if (distance === 1) return msg(fast ? 'intent-follows' : 'intent-if-still', { blow });
  if (pace === 'fast') return msg(distance <= 3 ? 'intent-runs-or' : 'intent-runs', { blow });
  return msg(distance <= (fast ? 3 : 2) ? 'intent-chases-or' : 'intent-chases', { blow });
}

function shellOf(t: Translator, run: Run, enemy: Enemy): string {
  if (!BESTIARY[enemy.kind].shelled) return '';
  return `, ${t(isGuarded(run, enemy) ? 'shell-guards' : 'shell-faces', { way: POINTERS[enemy.facing] })}`;
}

function enemyText(t: Translator, run: Run, enemy: Enemy): string {
  const health = `${enemy.health}/${balanceOf(run).enemies[enemy.kind].health}`;
  const where = bearing(run.hero, enemy) + shellOf(t, run, enemy);
  return `${health} ${where}: ${t(intentOf(run, enemy))}`;
}

export interface Threat {
  enemy?: Enemy;
  /** A board has room for few, so each is worded only when it is shown. */
  text: () => string;
}

/** Each marked blow whose maker is not in view, then each enemy that is, nearest first. */
export function threatsIn(t: Translator, run: Run): Threat[] {
  const { hero } = run;
  const seen = run.enemies
    .filter(({ inView }) => inView)
    .sort((a, b) => manhattan(a, hero) - manhattan(b, hero));
  const strays = run.marks.filter(({ owner }) => !seen.some(({ id }) => id === owner));
  return [
    ...strays.map((mark) => ({
      text: () => `${t(nameOf(mark.blow))} ${t(landing(run, mark))}`,
    })),
    ...seen.map((enemy) => ({ enemy, text: () => enemyText(t, run, enemy) })),
  ];
}
