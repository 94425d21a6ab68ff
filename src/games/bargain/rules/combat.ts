import { DIRECTIONS, manhattan, stepped, type Direction } from '../../../core/grid.ts';
import type { Happenings, Pact, Stat } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf } from './balance.ts';
import { BESTIARY, isUnhurt, type Kind } from './bestiary.ts';
import type { Blow, Cause, Deed } from './events.ts';
import { enemyAt, GROUND, isFree, spawn, tileAt } from './ground.ts';
import { callEscort, phaseOf } from './lord.ts';
import { markBurst } from './marks.ts';
import type { Enemy, Run } from './run.ts';
import { termsOn } from './terms.ts';

export class SignedPact implements Pact {
  constructor(
    readonly run: Run,
    private readonly id: DealId,
  ) {}

  get count(): number {
    return this.run.counters[this.id] ?? 0;
  }

  set count(count: number) {
    this.run.counters[this.id] = count;
  }

  tell(deed: Deed): void {
    this.run.events.push({ ...deed, cause: this.id });
  }

  hurt(amount: number): void {
    this.tell({ type: 'costs', amount });
    hurtHero(this.run, amount, this.id);
  }

  heal(amount: number): void {
    const healed = healHero(this.run, amount);
    if (healed > 0) this.tell({ type: 'heals', amount: healed });
  }

  resize(amount: number): void {
    const { hero } = this.run;
    const change = Math.max(amount, balanceOf(this.run).least.maxHealth - hero.maxHealth);
    if (change === 0) return;
    hero.maxHealth += change;
    hero.health = Math.min(hero.maxHealth, hero.health + Math.max(0, change));
    this.tell({ type: change > 0 ? 'grows' : 'shrinks', amount: Math.abs(change) });
  }

  wound(enemy: Enemy, amount: number): void {
    wound(this.run, enemy, amount, this.id);
  }

  strike(direction: Direction): void {
    strike(this.run, direction);
  }

  target(direction: Direction): Enemy | undefined {
    return targetOf(this.run, direction);
  }
}

/** Lets the signed deals answer a happening, for as long as the run lasts. */
export function announce<Name extends keyof Happenings>(
  run: Run,
  name: Name,
  detail: Happenings[Name],
): void {
  for (const { id, clause } of termsOn(run, name)) {
    if (run.fate === 'playing') clause.on?.[name]?.(new SignedPact(run, id), detail);
  }
}

/** The deals that change a stat just now, and by how much. */
function changesTo(run: Run, stat: Stat): { id: DealId; by: number }[] {
  return termsOn(run, stat)
    .filter(({ id, clause }) => clause.when?.(new SignedPact(run, id)) ?? true)
    .map(({ id, clause }) => ({ id, by: clause.stats?.[stat] ?? 0 }));
}

export function statOf(run: Run, stat: Stat): number {
  const base: Partial<Record<Stat, number>> = balanceOf(run).hero;
  return changesTo(run, stat).reduce((total, { by }) => total + by, base[stat] ?? 0);
}

export const attackOf = (run: Run): number =>
  Math.max(balanceOf(run).least.damage, statOf(run, 'attack'));

export const dealsBehind = (run: Run, stat: Stat): DealId[] =>
  changesTo(run, stat).map(({ id }) => id);

export function healHero({ hero }: Run, amount: number): number {
  const healed = Math.min(amount, hero.maxHealth - hero.health);
  hero.health += healed;
  return healed;
}

function hurtHero(run: Run, amount: number, cause: Cause): void {
  const { hero } = run;
  hero.health = Math.max(0, hero.health - amount);
  if (hero.health === 0) announce(run, 'dying', null);
  if (hero.health > 0) return;
  run.fate = 'death';
  run.killer = cause;
}

/** What an enemy's blow of this strength does to the hero. */
export const harmOf = (run: Run, strength: number, marked: boolean): number =>
  Math.max(balanceOf(run).least.damage, strength - statOf(run, 'defence')) +
  (marked ? statOf(run, 'markedDamage') : 0);

export function hitHero(run: Run, cause: Kind | Blow, strength: number, marked: boolean): void {
  const blow = { damage: harmOf(run, strength, marked) };
  const deals = [
    ...dealsBehind(run, 'defence'),
    ...(marked ? dealsBehind(run, 'markedDamage') : []),
  ];
  run.events.push({ type: 'hurt', cause, amount: blow.damage, deals });
  announce(run, 'threat', blow);
  hurtHero(run, blow.damage, cause);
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

export function strike(run: Run, direction: Direction): void {
  const target = targetOf(run, direction);
  if (!target) {
    run.events.push({ type: 'swing' });
    return;
  }
  const damage = attackOf(run);
  const first = isUnhurt(run, target);
  const bystanders = run.enemies.filter((enemy) => enemy !== target);
  if (isGuarded(run, target)) {
    wound(run, target, balanceOf(run).traits.throughShell, 'hero', ['shell']);
  } else {
    const deals = dealsBehind(run, 'attack');
    if (manhattan(target, run.hero) > 1) deals.push(...dealsBehind(run, 'reach'));
    let extra = 0;
    for (const { id, clause } of termsOn(run, 'against')) {
      const bonus = clause.against?.(run, target) ?? 0;
      if (bonus > 0) deals.push(id);
      extra += bonus;
    }
    wound(run, target, damage + extra, 'hero', deals);
  }
  announce(run, 'hit', { target, bystanders, direction, first, damage });
}

export function wound(
  run: Run,
  enemy: Enemy,
  amount: number,
  cause: Cause,
  deals: (DealId | 'shell')[] = [],
): void {
  if (enemy.health <= 0 || run.fate !== 'playing') return;
  const before = enemy.health;
  enemy.health -= amount;
  run.events.push({
    type: enemy.health > 0 ? 'wound' : 'slay',
    cause,
    enemy: enemy.kind,
    amount,
    deals,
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
