import { stream } from '../../../src/engine/random.ts';
import { plainViewing } from '../../../src/engine/view.ts';
import { ranked } from '../../../src/games/ishmael/coach/solver.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { isOver, start, takeTurn } from '../../../src/games/ishmael/rules/battle.ts';
import { legalMoves } from '../../../src/games/ishmael/rules/turn.ts';

export const t = ishmael.catalogue.in('en');
export const plain = plainViewing(t);
export const rules = ishmael.editions[0];

/** The first turn of a cycle with a Red suit, unless told otherwise. */
export const position = (changes = {}) => ({
  turns: 12,
  ego: 2,
  suit: 'red',
  potency: 0,
  count: 3,
  streak: false,
  offer: ['S1', 'S2'],
  deck: [1, 1, 0],
  ...changes,
});

export const battleAt = (changes = {}, { seed = 'test', ...options } = {}) => ({
  ...start({ seed, options: { turns: 12, ego: 2, ...options } }),
  position: position(changes),
});

export const worstMove = (from) => ranked(from).at(-1).move;

export function atRandom(seed) {
  const rolls = stream(seed, 'test player');
  return (from) => rolls.pick(legalMoves(from));
}

/** Every state of a battle, from the opening to the end. */
export function history(seed, options, choose = atRandom(seed)) {
  const states = [start({ seed, options })];
  while (!isOver(states.at(-1))) {
    states.push(takeTurn(states.at(-1), choose(states.at(-1).position)));
  }
  return states;
}

export const finished = (seed, options, choose) => history(seed, options, choose).at(-1);

export const view = (battle, viewing = {}) => ishmael.view.board(battle, { ...plain, ...viewing });

export const hint = (battle) => ishmael.extras.hints.show(battle, null, 0, plain);

export const ephemeralPage = (battle, topic) => ishmael.view.ephemeralPage(battle, topic, plain);

export const labels = (screen) => screen.rows.flat().map(({ label }) => label);

export const actionOf = (screen, label) =>
  screen.rows.flat().find((button) => button.label.startsWith(label)).action;
