import { cellAt, manhattan, stepped, type Direction, type Point } from '../../../engine/grid.ts';
import { balanceOf } from './balance.ts';
import { BESTIARY, isUnhurt } from './bestiary.ts';
import { announce, hitHero, suffer, wound } from './combat.ts';
import { mightOf } from './damage.ts';
import { isFree, isVacant } from './ground.ts';
import { greatBlowIsNext, markGreatBlow } from './lord.ts';
import { windUp } from './marks.ts';
import type { Action, Enemy, Mark, Run } from './run.ts';
import { isMired, linger, tread } from './terrain.ts';

/** The steps that shorten the distance: along the longer axis first, and across on a tie. */
function towards(from: Point, to: Point): Direction[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across = dx > 0 ? 'e' : 'w';
  const down = dy > 0 ? 's' : 'n';
  if (dy === 0) return [across];
  if (dx === 0) return [down];
  return Math.abs(dx) >= Math.abs(dy) ? [across, down] : [down, across];
}

export function decide(run: Run, enemy: Enemy): Action {
  const beside = manhattan(enemy, run.hero) === 1;
  const passable = BESTIARY[enemy.kind].ghostly ? isVacant : isFree;
  for (const direction of towards(enemy, run.hero)) {
    if (beside && enemy.inView)
      return isMired(run, enemy) ? { verb: 'wait' } : { verb: 'attack', direction };
    if (passable(run, stepped(enemy, direction))) return { verb: 'move', direction };
  }
  return { verb: 'wait' };
}

function attack(run: Run, enemy: Enemy): void {
  const { windsUp } = BESTIARY[enemy.kind];
  if (windsUp) windUp(run, enemy, windsUp);
  else if (greatBlowIsNext(run, enemy)) markGreatBlow(run, enemy);
  else maul(run, enemy);
}

function maul(run: Run, enemy: Enemy): void {
  const { drains } = BESTIARY[enemy.kind];
  const { health } = balanceOf(run).enemies[enemy.kind];
  enemy.attacks++;
  hitHero(run, { cause: enemy.kind, strength: mightOf(run, enemy), marked: false, by: enemy.id });
  if (run.fate !== 'playing') return;
  if (drains && !isUnhurt(run, enemy)) {
    enemy.health = Math.min(health, enemy.health + balanceOf(run).traits.drain);
    run.events.push({ type: 'feeds', enemy: enemy.kind, amount: enemy.health });
  }
  announce(run, 'struck', enemy);
}

function act(run: Run, enemy: Enemy): Action['verb'] {
  const action = decide(run, enemy);
  if (action.verb === 'wait') return action.verb;
  enemy.facing = action.direction;
  if (action.verb === 'attack') attack(run, enemy);
  else suffer(run, enemy, tread(run, enemy, action.direction));
  return action.verb;
}

function takeItsTurn(run: Run, enemy: Enemy): void {
  if (enemy.resting) {
    enemy.resting = false;
    return;
  }
  const { pace } = BESTIARY[enemy.kind];
  const goesOn = (verb: Action['verb']): boolean =>
    verb === 'move' && enemy.health > 0 && run.fate === 'playing';
  let verb = act(run, enemy);
  if (goesOn(verb) && pace === 'fast') verb = act(run, enemy);
  if (
    goesOn(verb) &&
    balanceOf(run).pouncers.includes(enemy.kind) &&
    decide(run, enemy).verb === 'attack'
  )
    act(run, enemy);
  enemy.resting = pace === 'slow';
}

function land(run: Run, { cells, damage, blow, owner }: Mark): void {
  const covers = (point: Point): boolean => cells.includes(cellAt(run.floor, point));
  const caught = run.enemies.filter((enemy) => enemy.id !== owner && covers(enemy));
  if (covers(run.hero))
    hitHero(run, { cause: blow, strength: damage, marked: true, by: owner ?? undefined });
  else run.events.push({ type: 'misses', cause: blow });
  for (const enemy of caught) wound(run, enemy, damage, blow);
}

/** Marked blows land before anybody moves, so they hit exactly those who were shown on them. */
export function enemiesAct(run: Run): void {
  const due = run.marks.filter((mark) => mark.due);
  for (const mark of due) {
    if (run.fate !== 'playing' || !run.marks.includes(mark)) continue;
    run.marks = run.marks.filter((other) => other !== mark);
    land(run, mark);
  }
  for (const enemy of run.enemies) {
    if (run.fate !== 'playing') return;
    if (!enemy.awake || enemy.health <= 0) continue;
    const from = { x: enemy.x, y: enemy.y };
    if (!due.some(({ owner }) => owner === enemy.id)) takeItsTurn(run, enemy);
    if (manhattan(from, enemy) === 0) suffer(run, enemy, linger(run, enemy));
  }
}
