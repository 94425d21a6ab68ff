import { readFileSync } from 'node:fs';
import { pointOf } from '../../../src/engine/grid.ts';
import { range } from '../../../src/engine/lists.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { ACTIONS, moveText } from '../../../src/games/bargain/rules/actions.ts';
import { BALANCES } from '../../../src/games/bargain/rules/balance.ts';
import { wound } from '../../../src/games/bargain/rules/combat.ts';
import { enterFloor, startRun } from '../../../src/games/bargain/rules/descent.ts';
import { enemyAt, isMarked, spawn, tileAt } from '../../../src/games/bargain/rules/ground.ts';
import { offerLevel, sign } from '../../../src/games/bargain/rules/offers.ts';
import { movesOf, play } from '../../../src/games/bargain/rules/play.ts';
import { look } from '../../../src/games/bargain/rules/sight.ts';
import { playOut } from '../../../src/games/bargain/simulation/index.ts';
import { lesserNewsOf, newsOf } from '../../../src/games/bargain/view/news.ts';
import { clauseOf } from '../../../src/games/bargain/words/names.ts';
import { inEnglish } from '../../support/words.ts';

export const { t, viewing, say, screenOf } = inEnglish(bargain);
export const [BALANCE] = BALANCES;
export const EDITIONS = bargain.editions.map(({ edition }) => edition);
export const first = (seed) => ({ edition: 1, seed, options: {} });
export const second = (seed) => ({ edition: 2, seed, options: {} });
export const clauseText = (id, part) => say(clauseOf({ edition: 1 }, id, part));

const KINDS = {
  r: 'rat',
  O: 'ogre',
  h: 'hound',
  s: 'scorpion',
  o: 'ooze',
  g: 'grub',
  l: 'lantern',
  c: 'crab',
  w: 'wraith',
  v: 'vampire',
  R: 'reaper',
  L: 'lord',
  P: 'peacock',
  M: 'miser',
  S: 'siren',
  V: 'viper',
  H: 'hog',
  B: 'bull',
  N: 'snail',
};
const LETTERS = Object.fromEntries(Object.entries(KINDS).map(([letter, kind]) => [kind, letter]));

export const rowsOf = (picture) => picture.trim().split(/\s+/);

/** Plays a move that must be accepted. */
export function after(run, move) {
  const played = play(run, move);
  if (!played.ok) throw new Error(`${move}: ${say(played.reason)}`);
  return played.state;
}

/** A run in a test's hands. */
export class Table {
  constructor(public run) {}

  get hero() {
    return this.run.hero;
  }

  get lost() {
    return this.hero.maxHealth - this.hero.health;
  }

  get healths() {
    return this.run.enemies.toSorted((a, b) => a.id - b.id).map(({ health }) => health);
  }

  get moves() {
    return movesOf(this.run);
  }

  get text() {
    return this.view().body.replaceAll('**', '');
  }

  get news() {
    return `${newsOf(t, this.run)} ${lesserNewsOf(t, this.run)}`.trim();
  }

  /** The button that plays a move. */
  button(move) {
    return this.view()
      .rows.flat()
      .find(({ action }) => action.move === move);
  }

  get looked() {
    const { body, caption = '' } = bargain.view.ephemeralPage(this.run, 'look', viewing());
    return `${body}\n${caption}`;
  }

  view(changes) {
    return screenOf(this.run, changes);
  }

  play(...moves) {
    for (const move of moves) this.run = after(this.run, move);
    return this;
  }

  repeat(times, ...moves) {
    return this.play(...range(times).flatMap(() => moves));
  }

  refusal(move) {
    return say(play(this.run, move).reason);
  }

  /** As drawn for `dungeon`, with `!` for an empty marked tile. */
  row(y) {
    const { run } = this;
    const letter = (x) => {
      if (run.hero.x === x && run.hero.y === y) return '@';
      const enemy = enemyAt(run, { x, y });
      if (enemy) return LETTERS[enemy.kind];
      return isMarked(run, { x, y }) ? '!' : tileAt(run.floor, { x, y });
    };
    return range(run.floor.width).map(letter).join('');
  }

  get rows() {
    return range(this.run.floor.height).map((y) => this.row(y));
  }

  // The debug hooks. They live here, so that no move can reach them.

  gotoFloor(depth) {
    enterFloor(this.run, depth);
    return this;
  }

  setHealth(health) {
    this.hero.health = health;
    return this;
  }

  grantXp(xp) {
    this.hero.xp += xp;
    offerLevel(this.run);
    return this;
  }

  killBoss() {
    const lord = this.run.enemies.find(({ kind }) => kind === 'lord');
    wound(this.run, lord, lord.health, 'hero');
    return this;
  }
}

/**
 * A first floor drawn as a picture, where the hero has just stepped onto `@`. With a `sin` it is of
 * edition 2, and `~` is its terrain. An `unhurt` hero has full health before signing.
 */
export function dungeon(
  picture,
  { health, deals = [], sin, patches = [], edition = sin ? 2 : 1, unhurt } = {},
) {
  const rows = rowsOf(picture);
  const width = rows[0].length;
  const cells = rows.join('');
  const run = {
    ...startRun({ edition, seed: 'test' }),
    ...(sin && { sin }),
    enemies: [],
    nextId: 1,
    offer: null,
    events: [],
    met: [],
  };
  const tiles = cells.replace(/[^#>]/g, '.');
  run.floor = { width, height: rows.length, tiles, sight: '?'.repeat(cells.length) };
  if (sin)
    run.floor.patches = [...patches, ...range(cells.length).filter((cell) => cells[cell] === '~')];
  [...cells].forEach((letter, cell) => {
    const point = pointOf(run.floor, cell);
    if (letter === '@') Object.assign(run.hero, point);
    if (KINDS[letter]) spawn(run, KINDS[letter], point);
  });
  if (unhurt) run.hero.health = run.hero.maxHealth;
  for (const id of deals) sign(run, id, 'level');
  run.hero.health = health ?? run.hero.health;
  look(run);
  return new Table(run);
}

/** A real run past its first offer, holding these deals and no others. */
export function holding(deals, seed, depth = 1, edition = 1) {
  const table = new Table(startRun({ edition, seed })).gotoFloor(depth);
  table.run.offer = null;
  for (const id of deals) sign(table.run, id, 'level');
  return table;
}

/** A real run of edition 2 after these moves, where `sign` takes the first deal on offer. */
export function seeded(seed, ...moves) {
  const table = new Table(startRun(second(seed)));
  for (const move of moves) table.play(move === 'sign' ? table.moves[0] : move);
  return table;
}

/** Every state of a run, from the first to the last. */
export function replayed({ seed, log, edition = 1 }) {
  const states = [startRun({ edition, seed })];
  for (const move of log) states.push(after(states.at(-1), move));
  return states;
}

export const statesOf = (player, seed, edition = 1) =>
  replayed({ seed, edition, log: playOut(player, { edition, seed }).log });

/** The file holds a seed on its first line, then the moves of a simulated player. */
export function recording(name) {
  const [seed, ...lines] = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return { seed, log: lines.join(' ').split(', ') };
}

export const legalActions = (run) =>
  ACTIONS.filter((action) => movesOf(run).includes(moveText(action)));
