import { DIRECTIONS, manhattan, stepped, type Direction } from '../../../engine/grid.ts';
import { balanceOf } from './balance.ts';
import { BESTIARY, isUnhurt } from './bestiary.ts';
import type { Cause } from './events.ts';
import { enemyAt, GROUND, isFree, span, spawn, tileAt } from './ground.ts';
import { hurtHero, withinHealth } from './health.ts';
import { enter, enterShares } from './ledger.ts';
import { callEscort, phaseOf } from './lord.ts';
import { markBurst } from './marks.ts';
import { announce } from './signed-deal.ts';
import { rely } from './reliance.ts';
import type { Enemy, Run } from './run.ts';
import { asDamage, attackOf, changesTo, statOf, totalChange, type Change } from './stats.ts';
import { termsOf } from './terms.ts';
import { edgeOf, type Harm } from './terrain.ts';

/** Harm from the terrain, which no defence lessens. */
export function suffer(run: Run, body: Enemy | Run['hero'], harm: Harm | undefined): void {
  if (!harm || run.fate !== 'playing') return;
  if ('kind' in body) {
    wound(run, body, harm.amount, harm.cause);
    return;
  }
  const amount = withinHealth(body, harm.amount);
  run.events.push({ type: 'hurt', cause: harm.cause, amount });
  enter(run, 'terrain', 'bled', amount);
  hurtHero(run, amount, harm.cause);
}

const auraOn = (run: Run, enemy: Enemy, aura: 'rallies' | 'shields', reach: number): boolean =>
  run.enemies.some(
    (other) =>
      BESTIARY[other.kind].aura === aura &&
      other.kind !== enemy.kind &&
      other.inView &&
      span(other, enemy) <= reach,
  );

/** The strength of an enemy's plain blow from where it stands. */
export function mightOf(run: Run, enemy: Enemy): number {
  const { enemies, traits } = balanceOf(run);
  const rally = auraOn(run, enemy, 'rallies', Infinity) ? traits.rally : 0;
  return enemies[enemy.kind].damage + (edgeOf(run, enemy, run.hero)?.amount ?? 0) + rally;
}

export function targetOf(run: Run, direction: Direction): Enemy | undefined {
  const reach = statOf(run, 'reach');
  for (let distance = 1; distance <= reach; distance++) {
    const point = stepped(run.hero, direction, distance);
    const enemy = enemyAt(run, point);
    if (enemy || tileAt(run.floor, point) !== GROUND) return enemy;
  }
  return undefined;
}

export const isGuarded = ({ hero }: Run, enemy: Enemy): boolean =>
  BESTIARY[enemy.kind].shelled === true &&
  manhattan(stepped(enemy, enemy.facing, manhattan(enemy, hero)), hero) === 0;

/** What the hero's blow takes from an unguarded target. Each deal is credited with its part. */
function damageTo(run: Run, target: Enemy): number {
  const { hero, traits } = balanceOf(run);
  const attack = changesTo(run, 'attack');
  const bonuses = termsOf(run, ({ against }) => against).map(({ id, clause }) => ({
    id,
    by: clause.against?.(run, target) ?? 0,
  }));
  const edge = edgeOf(run, run.hero, target)?.amount ?? 0;
  const shield = auraOn(run, target, 'shields', 1) ? traits.shield : 0;
  const damageWithout = (left: Change[]): number => {
    const total = (changes: Change[]): number =>
      totalChange(changes.filter((change) => !left.includes(change)));
    const damage = asDamage(run, hero.attack + total(attack)) + total(bonuses) + edge - shield;
    return withinHealth(target, asDamage(run, damage));
  };

  const changes = [...attack, ...bonuses];
  const [gains, prices] = [changes.filter(({ by }) => by > 0), changes.filter(({ by }) => by < 0)];
  for (const { id, by } of gains) rely(run, id, by);
  enterShares(run, 'dealt', gains, damageWithout);
  enterShares(run, 'blunted', prices, damageWithout);
  if (manhattan(target, run.hero) > 1) {
    for (const { id, by } of changesTo(run, 'reach')) {
      rely(run, id, by);
      enter(run, id, 'used');
    }
  }
  return damageWithout([]);
}

export function strike(run: Run, direction: Direction): void {
  const target = targetOf(run, direction);
  if (!target) {
    run.events.push({ type: 'swing' });
    return;
  }
  const damage = attackOf(run);
  const first = isUnhurt(run, target);
  const bystanders = run.enemies.filter((enemy) => enemy !== target);
  const { throughShell } = balanceOf(run).traits;
  wound(run, target, isGuarded(run, target) ? throughShell : damageTo(run, target), 'hero');
  announce(run, 'hit', { target, bystanders, direction, first, damage });
}

export function wound(run: Run, enemy: Enemy, amount: number, cause: Cause): void {
  if (enemy.health <= 0 || run.fate !== 'playing') return;
  const before = enemy.health;
  enemy.health -= amount;
  run.events.push({
    type: enemy.health > 0 ? 'wound' : 'slay',
    cause,
    enemy: enemy.kind,
    amount,
    had: before,
  });
  if (enemy.health <= 0) {
    bury(run, enemy);
    return;
  }

  if (enemy.kind !== 'lord') return;
  for (let phase = phaseOf(run, before); phase < phaseOf(run, enemy.health); phase++)
    callEscort(run, phase + 1);
}

function bury(run: Run, dead: Enemy): void {
  run.enemies = run.enemies.filter((enemy) => enemy !== dead);
  run.marks = run.marks.filter(({ owner }) => owner !== dead.id);
  run.kills++;
  run.hero.xp += Math.max(0, balanceOf(run).enemies[dead.kind].xp + statOf(run, 'xpPerKill'));
  if (dead.kind === 'lord') run.fate = 'victory';
  announce(run, 'kill', dead);

  for (const hog of run.enemies.filter(
    ({ kind, inView }) => inView && BESTIARY[kind].aura === 'gorges',
  )) {
    hog.health += balanceOf(run).traits.gorge;
    run.events.push({ type: 'feeds', enemy: hog.kind, amount: hog.health });
  }

  const { dying } = BESTIARY[dead.kind];
  if (dying === 'bursts') markBurst(run, dead);
  if (dying === 'splits') {
    const spots = [dead, ...DIRECTIONS.map((direction) => stepped(dead, direction))];
    for (const spot of spots
      .filter((point) => isFree(run, point))
      .slice(0, balanceOf(run).traits.grubs)) {
      spawn(run, 'grub', spot).awake = true;
    }
    run.events.push({ type: 'splits', enemy: dead.kind });
  }
}
