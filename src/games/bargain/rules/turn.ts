import { ACTIONS, descends, forbiddenBy } from './actions.ts';
import { announce, strike, suffer } from './combat.ts';
import { takeStairs } from './descent.ts';
import { enemiesAct } from './enemies.ts';
import { enter } from './ledger.ts';
import { offerLevel } from './offers.ts';
import { copyOfMark, type Action, type Run } from './run.ts';
import { look } from './sight.ts';
import { termsOn } from './terms.ts';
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
  run.marks = run.marks.map(copyOfMark);
  for (const mark of run.marks) mark.due = true;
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
function bookBans(run: Run): void {
  for (const id of new Set(ACTIONS.map((action) => forbiddenBy(run, action))))
    if (id) enter(run, id, 'bound');
}

export function takeTurn(run: Run, action: Action): void {
  if (run.ledger && termsOn(run, 'forbids').length > 0) bookBans(run);
  resolve(run, action);
  look(run);
  offerLevel(run);
}
