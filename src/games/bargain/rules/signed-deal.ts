import type { Direction } from '../../../engine/grid.ts';
import type { Hooks, DealContext } from '../deals/deal.ts';
import type { DealId } from '../deals/ids.ts';
import { balanceOf } from './balance.ts';
import { strike, suffer, targetOf, wound } from './combat.ts';
import type { DealEvent } from './events.ts';
import { healHero, hurtHero, withinHealth } from './health.ts';
import { enter, type Entry } from './ledger.ts';
import { rely } from './reliance.ts';
import type { Enemy, Run } from './run.ts';
import { termsOf } from './terms.ts';
import { tread } from './terrain.ts';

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
