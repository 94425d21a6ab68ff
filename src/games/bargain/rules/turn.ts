import type { DealId } from '../deals/ids.ts';
import { ACTIONS, descends, forbiddenBy } from './actions.ts';
import { announce, strike, suffer } from './combat.ts';
import { takeStairs } from './descent.ts';
import { enemiesAct } from './enemies.ts';
import { enter } from './ledger.ts';
import { offerLevel } from './offers.ts';
import { draftOf, type Action, type Run } from './run.ts';
import { look } from './sight.ts';
import { linger, tread } from './terrain.ts';

function heroActs(run: Run, action: Action): void {
  const { hero } = run;
  if (action.verb === 'attack') strike(run, action.direction);
  else if (descends(run, action)) takeStairs(run);
  else if (action.verb === 'move') {
    const from = { x: hero.x, y: hero.y };
    suffer(run, hero, tread(run, hero, action.direction));
    announce(run, 'step', { from, direction: action.direction });
  }
}

function endTurn(run: Run, action: Action): void {
  run.turn++;
  run.quick = false;
  run.hero.still = action.verb === 'move' ? 0 : run.hero.still + 1;
  run.marks = run.marks.map((mark) => ({ ...mark, due: true }));
  if (action.verb !== 'move') suffer(run, run.hero, linger(run, run.hero));
  announce(run, 'turn', null);
}

/** The part of a turn that the player can work out from the screen. The action must be legal. */
export function resolve(run: Run, action: Action): void {
  heroActs(run, action);
  if (!run.quick) enemiesAct(run);
  endTurn(run, action);
}

/** A restriction's price is each turn on which it rules something out. */
function enterBans(run: Run): void {
  for (const id of new Set(ACTIONS.map((action) => forbiddenBy(run, action))))
    if (id) enter(run, id, 'forbade');
}

/** The deal without whose price the hero would have lived through a fatal turn. */
function fatalPriceOf(before: Run, action: Action, killer: Run['killer']): DealId | undefined {
  const fatal = before.signed.filter((signature) => {
    const trial = draftOf(before);
    trial.signed = before.signed.map((it) => (it === signature ? { ...it, waived: true } : it));
    resolve(trial, action);
    return trial.fate !== 'death';
  });
  return (fatal.find(({ id }) => id === killer) ?? fatal[0])?.id;
}

export function takeTurn(run: Run, action: Action): void {
  const before = draftOf(run);
  if (run.ledger) enterBans(run);
  resolve(run, action);
  const undoing = run.fate === 'death' && fatalPriceOf(before, action, run.killer);
  if (undoing) run.events.push({ type: 'undone', cause: undoing });
  look(run);
  offerLevel(run);
}
