import { DIRECTIONS, manhattan, stepped } from '../../core/grid.ts';
import type { Direction } from '../../core/grid.ts';
import { BALANCE } from './balance.ts';
import { BESTIARY, isUnhurt, nameOf } from './bestiary.ts';
import type { DealId, Happenings, Pact, Stat } from './deals/deal.ts';
import { DEALS } from './deals/index.ts';
import { enemyAt, GROUND, isFree, spawn, tileAt } from './ground.ts';
import { callEscort, phaseOf } from './lord.ts';
import { markBurst } from './marks.ts';
import type { Enemy, Run } from './run.ts';
import { termsOn } from './terms.ts';

const { hero: HERO, least, traits } = BALANCE;

const BASE: Record<Stat, number> = { ...HERO, xpPerKill: 0, levelCost: 0, markedDamage: 0 };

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

  tell(what: string): void {
    this.run.events.push(`${DEALS[this.id].name} ${what}.`);
  }

  hurt(amount: number): void {
    this.tell(`costs you ${amount}`);
    hurtHero(this.run, amount, DEALS[this.id].name);
  }

  heal(amount: number): void {
    const healed = healHero(this.run, amount);
    if (healed > 0) this.tell(`heals you ${healed}`);
  }

  resize(amount: number): void {
    const { hero } = this.run;
    const change = Math.max(amount, least.maxHealth - hero.maxHealth);
    if (change === 0) return;
    hero.maxHealth += change;
    hero.health = Math.min(hero.maxHealth, hero.health + Math.max(0, change));
    this.tell(`${change > 0 ? 'adds' : 'takes'} ${Math.abs(change)} maximum health`);
  }

  wound(enemy: Enemy, amount: number): void {
    wound(this.run, enemy, amount, DEALS[this.id].name);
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

export const statOf = (run: Run, stat: Stat): number =>
  changesTo(run, stat).reduce((total, { by }) => total + by, BASE[stat]);

export const attackOf = (run: Run): number => Math.max(least.damage, statOf(run, 'attack'));

const credit = (names: string[]): string => (names.length > 0 ? ` (${names.join(', ')})` : '');

const namesBehind = (run: Run, stat: Stat): string[] =>
  changesTo(run, stat).map(({ id }) => DEALS[id].name);

export const creditFor = (run: Run, ...stats: Stat[]): string =>
  credit(stats.flatMap((stat) => namesBehind(run, stat)));

export function healHero({ hero }: Run, amount: number): number {
  const healed = Math.min(amount, hero.maxHealth - hero.health);
  hero.health += healed;
  return healed;
}

function hurtHero(run: Run, amount: number, cause: string): void {
  const { hero } = run;
  hero.health = Math.max(0, hero.health - amount);
  if (hero.health === 0) announce(run, 'dying', null);
  if (hero.health > 0) return;
  run.fate = 'death';
  run.killer = cause;
}

/** What an enemy's blow of this strength does to the hero. */
export const harmOf = (run: Run, strength: number, marked: boolean): number =>
  Math.max(least.damage, strength - statOf(run, 'defence')) +
  (marked ? statOf(run, 'markedDamage') : 0);

export function hitHero(
  run: Run,
  source: string,
  verb: string,
  strength: number,
  marked: boolean,
): void {
  const blow = { damage: harmOf(run, strength, marked) };
  const deals = marked ? creditFor(run, 'defence', 'markedDamage') : creditFor(run, 'defence');
  run.events.push(`${source} ${verb} you for ${blow.damage}${deals}.`);
  announce(run, 'threat', blow);
  hurtHero(run, blow.damage, source);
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
    run.events.push('You swing at nothing.');
    return;
  }
  const damage = attackOf(run);
  const first = isUnhurt(target);
  const bystanders = run.enemies.filter((enemy) => enemy !== target);
  if (isGuarded(run, target)) {
    wound(run, target, traits.throughShell, 'Your blow', ' (shell)');
  } else {
    const deals = namesBehind(run, 'attack');
    if (manhattan(target, run.hero) > 1) deals.push(...namesBehind(run, 'reach'));
    let extra = 0;
    for (const { id, clause } of termsOn(run, 'against')) {
      const bonus = clause.against?.(target) ?? 0;
      if (bonus > 0) deals.push(DEALS[id].name);
      extra += bonus;
    }
    wound(run, target, damage + extra, 'Your blow', credit(deals));
  }
  announce(run, 'hit', { target, bystanders, direction, first, damage });
}

export function wound(run: Run, enemy: Enemy, amount: number, source: string, note = ''): void {
  if (enemy.health <= 0 || run.fate !== 'playing') return;
  const before = enemy.health;
  enemy.health -= amount;
  if (enemy.health <= 0) {
    run.events.push(`${source} slays ${nameOf(enemy)}${note}.`);
    bury(run, enemy);
    return;
  }
  run.events.push(`${source} hits ${nameOf(enemy)} for ${amount}${note}.`);
  if (enemy.kind !== 'lord') return;
  for (let phase = phaseOf(before); phase < phaseOf(enemy.health); phase++)
    callEscort(run, enemy, phase + 1);
}

function bury(run: Run, dead: Enemy): void {
  run.enemies = run.enemies.filter((enemy) => enemy !== dead);
  run.marks = run.marks.filter(({ owner }) => owner !== dead.id);
  run.kills++;
  run.hero.xp += Math.max(0, BALANCE.enemies[dead.kind].xp + statOf(run, 'xpPerKill'));
  if (dead.kind === 'lord') run.fate = 'victory';
  announce(run, 'kill', dead);

  const { dying, name } = BESTIARY[dead.kind];
  if (dying === 'bursts') markBurst(run, dead);
  if (dying === 'splits') {
    const spots = [dead, ...DIRECTIONS.map((direction) => stepped(dead, direction))];
    for (const spot of spots.filter((point) => isFree(run, point)).slice(0, traits.grubs)) {
      spawn(run, 'grub', spot).awake = true;
    }
    run.events.push(`${name} splits.`);
  }
}
