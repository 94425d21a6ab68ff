import { manhattan, type Point } from '../../../engine/grid.ts';
import { at } from '../../../engine/lists.ts';
import { sinOf } from '../deals/ids.ts';
import { balanceOf, type Edition } from './balance.ts';
import type { Blow } from './events.ts';
import { isFree, pointsOf, sightAt, span, spawn, VISIBLE } from './ground.ts';
import { ELITES, type Kind } from './kinds.ts';
import { mark } from './marks.ts';
import { mostRelied } from './reliance.ts';
import type { Enemy, Run } from './run.ts';

/** One a phase. On open ground each is escaped by a different step: aside, back, or any. */
const GREAT_BLOWS: { name: Blow; covers: (point: Point, lord: Point, hero: Point) => boolean }[] = [
  { name: 'cross', covers: ({ x, y }, lord) => x === lord.x || y === lord.y },
  {
    name: 'star',
    covers: (point, lord) =>
      span(point, lord) === 1 || Math.abs(point.x - lord.x) === Math.abs(point.y - lord.y),
  },
  { name: 'inferno', covers: (point, _, hero) => manhattan(point, hero) % 2 === 0 },
];

export const isGreatBlow = (blow: Blow): boolean => GREAT_BLOWS.some(({ name }) => name === blow);

/** Counted from 0. */
export const phaseOf = (run: Edition, health: number): number =>
  balanceOf(run).lordPhases.findLastIndex(({ from }) => health <= from);

export const wakingLord = (run: Run): Enemy | undefined =>
  run.enemies.find(({ kind, awake }) => kind === 'lord' && awake);

export const greatBlowIsNext = (run: Edition, { kind, attacks }: Enemy): boolean =>
  kind === 'lord' && attacks >= balanceOf(run).traits.lordClaws;

export function markGreatBlow(run: Run, lord: Enemy): void {
  const phase = phaseOf(run, lord.health);
  const { name, covers } = at(GREAT_BLOWS, phase);
  lord.attacks = 0;
  mark(run, lord, name, at(balanceOf(run).lordPhases, phase).damage, (point) =>
    covers(point, lord, run.hero),
  );
}

/** He takes back the gain of the deal that has served best, and its sin sends its elite. */
function foreclose(run: Run): Kind[] {
  const id = mostRelied(run);
  if (!id) return [];
  run.signed = run.signed.map((signature) =>
    signature.id === id ? { ...signature, foreclosed: true } : signature,
  );
  run.events.push({ type: 'forecloses', cause: id });
  return [ELITES[sinOf(id)]];
}

/** They rise in plain sight, and too far from the hero to attack at once. */
export function callEscort(run: Run, phase: number): void {
  const escort = [...at(balanceOf(run).lordPhases, phase).escort, ...foreclose(run)];
  const remoteness = (point: Point): number =>
    Math.abs(manhattan(point, run.hero) - balanceOf(run).hero.sight) +
    (sightAt(run.floor, point) === VISIBLE ? 0 : balanceOf(run).hero.sight);
  const spots = pointsOf(run.floor)
    .filter((point) => isFree(run, point))
    .sort((a, b) => remoteness(a) - remoteness(b));
  const called = escort.map((kind, i) => spawn(run, kind, at(spots, i)));
  for (const enemy of called) enemy.awake = true;
  run.events.push({ type: 'phase', amount: phase + 1, escort });
}
