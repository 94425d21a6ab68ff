import { DIRECTIONS, manhattan, stepped, type Direction } from '../../../engine/grid.ts';
import type { Happenings, Pact, Stat } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf } from './balance.ts';
import { BESTIARY, isUnhurt } from './bestiary.ts';
import type { Blow, Cause, Credit, Deed } from './events.ts';
import { enemyAt, GROUND, isFree, span, spawn, tileAt } from './ground.ts';
import type { Kind } from './kinds.ts';
import { enter } from './ledger.ts';
import { callEscort, phaseOf } from './lord.ts';
import { markBurst } from './marks.ts';
import type { Enemy, Entry, Run } from './run.ts';
import { termsOn } from './terms.ts';
import { edgeOf, tread, type Harm } from './terrain.ts';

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
    if ('amount' in deed)
      enter(
        this.run,
        this.id,
        deed.type === 'costs' || deed.type === 'shrinks' ? 'bled' : 'healed',
        deed.amount,
      );
    else enter(this.run, this.id, 'served');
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
    enter(this.run, this.id, 'dealt', Math.min(amount, enemy.health));
    wound(this.run, enemy, amount, this.id);
  }

  push(enemy: Enemy, direction: Direction): void {
    suffer(this.run, enemy, tread(this.run, enemy, direction));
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

/** Enters each deal's share of a stat that has just been used. */
function book(run: Run, stat: Stat, more: Entry, less: Entry): void {
  if (run.ledger)
    for (const { id, by } of changesTo(run, stat))
      enter(run, id, by > 0 ? more : less, Math.abs(by));
}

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

/** Harm from the terrain, which no defence lessens. */
export function suffer(run: Run, body: Enemy | Run['hero'], harm: Harm | undefined): void {
  if (!harm || run.fate !== 'playing') return;
  if ('kind' in body) {
    wound(run, body, harm.amount, harm.cause);
    return;
  }
  run.events.push({ type: 'hurt', ...harm, deals: [] });
  hurtHero(run, harm.amount, harm.cause);
}

const auraOn = (run: Run, enemy: Enemy, aura: 'rallies' | 'shields', reach: number): boolean =>
  run.enemies.some(
    (other) =>
      BESTIARY[other.kind].aura === aura &&
      other.kind !== enemy.kind &&
      other.inView &&
      span(other, enemy) <= reach,
  );

/** The strength of an enemy's plain blow from where it stands, and what adds to it. */
export function mightOf(run: Run, enemy: Enemy): { strength: number; credits: Credit[] } {
  const { enemies, traits } = balanceOf(run);
  const edge = edgeOf(run, enemy, run.hero);
  const rallied = auraOn(run, enemy, 'rallies', Infinity);
  return {
    strength: enemies[enemy.kind].damage + (edge?.amount ?? 0) + (rallied ? traits.rally : 0),
    credits: [...(edge ? [edge.cause] : []), ...(rallied ? (['peacock'] as const) : [])],
  };
}

export function hitHero(
  run: Run,
  cause: Kind | Blow,
  strength: number,
  marked: boolean,
  credits: Credit[] = [],
): void {
  const blow = { damage: harmOf(run, strength, marked) };
  const deals = [
    ...credits,
    ...dealsBehind(run, 'defence'),
    ...(marked ? dealsBehind(run, 'markedDamage') : []),
  ];
  if (strength > 1 || blow.damage > 1) book(run, 'defence', 'healed', 'bled');
  if (marked) book(run, 'markedDamage', 'bled', 'healed');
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

/** What changes the hero's blow at this target, entered in the ledger as it is used. */
function bonusesAgainst(run: Run, target: Enemy): { extra: number; credits: Credit[] } {
  const credits: Credit[] = dealsBehind(run, 'attack');
  book(run, 'attack', 'dealt', 'blunted');
  if (manhattan(target, run.hero) > 1) {
    credits.push(...dealsBehind(run, 'reach'));
    book(run, 'reach', 'served', 'bound');
  }
  let extra = 0;
  const add = (credit: Credit, amount: number): void => {
    if (amount !== 0) credits.push(credit);
    extra += amount;
  };
  for (const { id, clause } of termsOn(run, 'against')) {
    const bonus = clause.against?.(run, target) ?? 0;
    enter(run, id, bonus > 0 ? 'dealt' : 'blunted', Math.abs(bonus));
    add(id, bonus);
  }
  const edge = edgeOf(run, run.hero, target);
  if (edge) add(edge.cause, edge.amount);
  if (auraOn(run, target, 'shields', 1)) add('miser', -balanceOf(run).traits.shield);
  return { extra, credits };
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
  if (isGuarded(run, target)) {
    wound(run, target, balanceOf(run).traits.throughShell, 'hero', ['shell']);
  } else {
    const { extra, credits } = bonusesAgainst(run, target);
    wound(run, target, Math.max(balanceOf(run).least.damage, damage + extra), 'hero', credits);
  }
  announce(run, 'hit', { target, bystanders, direction, first, damage });
}

export function wound(
  run: Run,
  enemy: Enemy,
  amount: number,
  cause: Cause,
  deals: Credit[] = [],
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
