import { manhattan, stepped, type Direction } from '../../../engine/grid.ts';
import { balanceOf } from './balance.ts';
import { BESTIARY } from './bestiary.ts';
import type { Blow } from './events.ts';
import { enemyAt, GROUND, span, tileAt } from './ground.ts';
import type { Kind } from './kinds.ts';
import { enter, enterShares } from './ledger.ts';
import { rely } from './reliance.ts';
import type { Enemy, Run } from './run.ts';
import { asDamage, changesTo, statOf, totalChange, type Change } from './stats.ts';
import { termsOf } from './terms.ts';
import { edgeOf } from './terrain.ts';

// Whom a blow hits, and how hard. What follows from it is in combat.ts.

/** The part of some damage that is not overkill. */
export const withinHealth = ({ health }: { health: number }, damage: number): number =>
  Math.min(health, damage);

export interface EnemyBlow {
  cause: Kind | Blow;
  strength: number;
  marked: boolean;
  /** The id of the enemy that strikes, unless it is dead. */
  by?: number;
}

/** What a blow does to the hero, unless a deal pays for some of it. */
export const harmOf = (run: Run, { strength, marked }: Omit<EnemyBlow, 'cause'>): number =>
  asDamage(run, strength - statOf(run, 'defence')) + (marked ? statOf(run, 'markedDamage') : 0);

/** The health that an enemy's blow takes, less what deals `pay`. Each deal is credited with its part. */
export function lossTo(
  run: Run,
  { strength, marked }: EnemyBlow,
  pay: (damage: number) => Change[],
): number {
  const defence = statOf(run, 'defence');
  const armour = changesTo(run, 'defence').map((change) => ({ ...change, by: -change.by }));
  const extras = marked ? changesTo(run, 'markedDamage') : [];
  // Last, because paying spends a coin, and defence may depend on holding one.
  extras.push(...pay(harmOf(run, { strength, marked })));

  const lossWithout = (left: Change[]): number => {
    const through = strength - defence - totalChange(armour.filter((it) => left.includes(it)));
    const damage = asDamage(run, through) + totalChange(extras.filter((it) => !left.includes(it)));
    return withinHealth(run.hero, Math.max(0, damage));
  };
  const lost = lossWithout([]);
  const changes = [...armour, ...extras];
  const [gains, prices] = [changes.filter(({ by }) => by < 0), changes.filter(({ by }) => by > 0)];
  enterShares(run, 'prevented', gains, lossWithout);
  enter(run, 'enemies', 'bled', lost - enterShares(run, 'bled', prices, lossWithout));
  return lost;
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
export function damageTo(run: Run, target: Enemy): number {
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
