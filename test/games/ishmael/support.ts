import { range } from '../../../src/engine/lists.ts';
import { stream } from '../../../src/engine/random.ts';
import { plainViewing } from '../../../src/engine/view.ts';
import { ranked, rate } from '../../../src/games/ishmael/coach/solver.ts';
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

export const card = (battle) => ishmael.view.card(battle, plain);

export const hint = (battle, step = 0) => ishmael.extras.hints.show(battle, null, step, plain);

export const ephemeralPage = (battle, topic) => ishmael.view.ephemeralPage(battle, topic, plain);

/** A move that loses something, but under 0.05 hits. */
export const negligibleLoss = () =>
  range(10)
    .flatMap((i) => history(`close ${i}`, { rules: 'limbus', ego: 2 }).slice(0, -1))
    .flatMap(({ position }) => rate(position).map((rating) => ({ position, ...rating })))
    .find(({ correct, cost }) => !correct && cost < 0.05);

/** Its buttons and the items of its menus. */
export const controls = ({ rows }) => rows.flatMap((row) => row.items ?? row);

export const labels = (screen) => controls(screen).map(({ label }) => label);

export function actionOf(screen, label) {
  const fits = (text) => (typeof label === 'string' ? text.startsWith(label) : label.test(text));
  const found = controls(screen).find((control) => !control.disabled && fits(control.label));
  if (!found) throw new Error(`No ${label} among ${labels(screen).join(' | ')}`);
  return found.action;
}

export const buttonFor = (move) => new RegExp(`^${move}`, 'i');

export const blank = ishmael.extras.playerData.read(undefined);

/** Someone at the game's own commands, whose data is kept as the bot keeps it. */
export function toolUser(playerData = blank, display = {}) {
  let calls = 0;
  const use = (name, ask) => {
    const tool = ishmael.extras.tools.find((each) => each.name === name);
    const context = { ...plain, ...display, playerData: user.playerData, seed: `call ${calls++}` };
    user.reply = ask(tool, context);
    if (!user.reply.ok) return { body: t(user.reply.reason) };
    const stored = JSON.parse(JSON.stringify(user.reply.playerData ?? user.playerData));
    user.playerData = ishmael.extras.playerData.read(stored);
    return (user.screen = user.reply.screen);
  };
  const user = {
    playerData,
    open: (name, options = {}) => use(name, (tool, context) => tool.open(options, context)),
    act: ({ tool: name, press }) =>
      use(name, (tool, context) => (press ? tool.press(press, context) : tool.open({}, context))),
    press: (...wanted) => wanted.map((label) => user.act(actionOf(user.screen, label))).at(-1),
  };
  return user;
}
