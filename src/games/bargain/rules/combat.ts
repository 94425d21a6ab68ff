import { DIRECTIONS, stepped, type Direction } from '../../../engine/grid.ts';
import type { DealContext, Hooks } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf } from './balance.ts';
import { BESTIARY, isUnhurt } from './bestiary.ts';
import { damageTo, isGuarded, lossTo, targetOf, withinHealth, type EnemyBlow } from './damage.ts';
import type { Cause, DealEvent } from './events.ts';
import { isFree, spawn } from './ground.ts';
import { enter, type Entry } from './ledger.ts';
import { callEscort, phaseOf } from './lord.ts';
import { markBurst } from './marks.ts';
import { rely } from './reliance.ts';
import type { Enemy, Run } from './run.ts';
import { attackOf, statOf, type Change } from './stats.ts';
import { termsOf } from './terms.ts';
import { tread, type Harm } from './terrain.ts';

// Blows set off deals, and deals strike blows, so the two are in one file.

/** What a coin pays is entered with the blow, since some of that may be overkill. */
const ENTRIES: Record<Extract<DealEvent, { amount: number }>['type'], Entry | undefined> = {
  costs: 'bled',
  heals: 'healed',
  reprieves: 'healed',
  grows: 'grown',
  shrinks: 'shrunk',
  pays: undefined,
};

export class SignedDeal implements DealContext {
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

  tell(event: DealEvent): void {
    const { run, id } = this;
    run.events.push({ ...event, cause: id });
    if ('amount' in event) {
      const entry = ENTRIES[event.type];
      if (entry) enter(run, id, entry, event.amount);
    } else {
      enter(run, id, 'used');
      rely(run, id);
    }
  }

  hurt(amount: number): void {
    this.tell({ type: 'costs', amount: withinHealth(this.run.hero, amount) });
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
    this.tell({ type: change > 0 ? 'grows' : 'shrinks', amount: Math.abs(change) });
    if (change > 0) this.heal(change);
    else if (hero.health > hero.maxHealth) this.hurt(hero.health - hero.maxHealth);
  }

  wound(enemy: Enemy, amount: number): void {
    const dealt = withinHealth(enemy, amount);
    rely(this.run, this.id, dealt);
    if (this.run.fate === 'playing') enter(this.run, this.id, 'dealt', dealt);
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

/** Lets the signed deals answer a hook, for as long as the run lasts. */
export function announce<Name extends keyof Hooks>(
  run: Run,
  name: Name,
  detail: Hooks[Name],
): void {
  for (const { id, clause } of termsOf(run, ({ on }) => on?.[name])) {
    if (run.fate === 'playing') clause.on?.[name]?.(new SignedDeal(run, id), detail);
  }
}

export function healHero({ hero }: Run, amount: number): number {
  const healed = Math.min(amount, hero.maxHealth - hero.health);
  hero.health += healed;
  return healed;
}

function hurtHero(run: Run, amount: number, cause: Cause): void {
  const { hero } = run;
  hero.health -= withinHealth(hero, amount);
  if (hero.health === 0) announce(run, 'dying', null);
  if (hero.health > 0) return;
  run.fate = 'death';
  run.killer = cause;
}

/** Lets deals answer a blow before it lands. Returns each deal's change to its damage. */
function payFor(run: Run, damage: number): Change[] {
  const told = run.events.length;
  announce(run, 'threat', { damage });
  return run.events
    .slice(told)
    .flatMap((event) => (event.type === 'pays' ? { id: event.cause, by: -event.amount } : []));
}

export function hitHero(run: Run, blow: EnemyBlow): void {
  const { cause, by } = blow;
  const amount = lossTo(run, blow, (damage) => payFor(run, damage));
  run.events.push({ type: 'hurt', cause, amount, ...(by !== undefined && { by }) });
  hurtHero(run, amount, cause);
}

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
