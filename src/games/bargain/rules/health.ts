import type { Blow, Cause } from './events.ts';
import type { Kind } from './kinds.ts';
import { enter, enterShares } from './ledger.ts';
import { announce } from './signed-deal.ts';
import type { Run } from './run.ts';
import { asDamage, changesTo, statOf, totalChange, type Change } from './stats.ts';

/** The part of some damage that is not overkill. */
export const withinHealth = ({ health }: { health: number }, damage: number): number =>
  Math.min(health, damage);

export function healHero({ hero }: Run, amount: number): number {
  const healed = Math.min(amount, hero.maxHealth - hero.health);
  hero.health += healed;
  return healed;
}

export function hurtHero(run: Run, amount: number, cause: Cause): void {
  const { hero } = run;
  hero.health -= withinHealth(hero, amount);
  if (hero.health === 0) announce(run, 'dying', null);
  if (hero.health > 0) return;
  run.fate = 'death';
  run.killer = cause;
}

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

/** Lets deals answer a blow before it lands. Returns each deal's change to its damage. */
function payFor(run: Run, damage: number): Change[] {
  const told = run.events.length;
  announce(run, 'threat', { damage });
  return run.events
    .slice(told)
    .flatMap((event) => (event.type === 'pays' ? { id: event.cause, by: -event.amount } : []));
}

export function hitHero(run: Run, { cause, strength, marked, by }: EnemyBlow): void {
  const defence = statOf(run, 'defence');
  const armour = changesTo(run, 'defence').map((change) => ({ ...change, by: -change.by }));
  const extras = marked ? changesTo(run, 'markedDamage') : [];
  extras.push(...payFor(run, harmOf(run, { strength, marked })));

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

  run.events.push({ type: 'hurt', cause, amount: lost, ...(by !== undefined && { by }) });
  hurtHero(run, lost, cause);
}
