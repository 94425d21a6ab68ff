import { stepped } from '../../../core/grid.ts';
import { descends } from './actions.ts';
import { announce, strike } from './combat.ts';
import { takeStairs } from './descent.ts';
import { enemiesAct } from './enemies.ts';
import { offerLevel } from './offers.ts';
import type { Action, Run } from './run.ts';
import { look } from './sight.ts';

function heroActs(run: Run, action: Action): void {
  const { hero } = run;
  if (action.verb === 'attack') strike(run, action.direction);
  else if (descends(run, action)) takeStairs(run);
  else if (action.verb === 'move') {
    const from = { x: hero.x, y: hero.y };
    Object.assign(hero, stepped(hero, action.direction));
    announce(run, 'step', { from, direction: action.direction });
  }
}

function endTurn(run: Run, action: Action): void {
  run.turn++;
  run.quick = false;
  run.hero.still = action.verb === 'move' ? 0 : run.hero.still + 1;
  run.marks = run.marks.map((mark) => ({ ...mark, due: true }));
  announce(run, 'turn', null);
}

/** The part of a turn that the player can work out from the screen. The action must be legal. */
export function resolve(run: Run, action: Action): void {
  heroActs(run, action);
  if (!run.quick) enemiesAct(run);
  endTurn(run, action);
}

export function takeTurn(run: Run, action: Action): void {
  resolve(run, action);
  look(run);
  offerLevel(run);
}
