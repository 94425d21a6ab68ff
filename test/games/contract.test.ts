import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { mapActions } from '../../src/core/screen.ts';
import { footerOf } from '../../src/discord/board.ts';
import { controlOf } from '../../src/discord/controls.ts';
import { present, presentForm } from '../../src/discord/present.ts';
import { GAMES } from '../../src/games/registry.ts';
import { messageProblems, modalProblems } from '../../src/playground/stand-in/index.ts';
import { replay } from '../../src/sessions/playing/replay.ts';
import { setUp } from '../../src/sessions/seeds/setups.ts';

const SESSION = { id: 2 ** 52, revision: 99_999, seed: '🐋'.repeat(64), code: 'x', day: null };

function frozen(value) {
  if (value && typeof value === 'object') Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const actionsOf = ({ rows }) =>
  rows
    .flatMap((row) => row.items ?? row)
    .filter(({ disabled }) => !disabled)
    .map(({ action }) => action);

function expectToFit(screen) {
  const rows = mapActions(screen.rows ?? [], (action) => controlOf(SESSION, action));
  const body = present({ ...screen, rows, footer: footerOf(SESSION) });
  expect(messageProblems(JSON.parse(JSON.stringify(body)))).toEqual([]);
}

/** Checks one state's screens, and that each move they offer is accepted. */
function checkScreens(game, state, rolls) {
  const board = game.view(state, { ...PLAIN_VIEWING, newcomer: true, hinted: true });
  const looks = actionsOf(board).filter(({ kind }) => kind === 'look');
  const focus = looks.length > 0 ? rolls.pick(looks).focus : 'no such focus';
  for (const screen of [board, game.view(state, { ...PLAIN_VIEWING, focus })]) {
    expectToFit(screen);
    expect(screen.rows.length).toBeLessThanOrEqual(4);
    for (const action of actionsOf(screen)) {
      if (action.kind === 'aside') expectToFit(game.aside(state, action.topic));
      if (action.kind === 'form') {
        const modal = presentForm(game.form(state), { session: SESSION.id, count: 1 });
        expect(modalProblems(JSON.parse(JSON.stringify(modal)))).toEqual([]);
      }
    }
  }
  for (const action of actionsOf(game.view(state, { ...PLAIN_VIEWING, strict: true }))) {
    expect(action.kind).not.toMatch(/hint|switch/);
    const played = action.kind === 'move' && game.play(state, action.move);
    if (played.ok) expect(game.assists?.(played.state) ?? []).toEqual(game.assists?.(state) ?? []);
  }
}

test("ids and tags are each a game's own", () => {
  expect(new Set(GAMES.flatMap(({ id, tag }) => [id, tag])).size).toBe(GAMES.length * 2);
  for (const { tag } of GAMES) expect(tag).toMatch(/^[A-Z]{3}$/);
});

describe.each(GAMES)('$title', (game) => {
  test('its rules fit one screen', () => expectToFit(game.rules));

  test.each(range(4))('random game %i keeps the contract', (number) => {
    const rolls = stream('contract', game.id, number);
    const setup = setUp(game, `contract ${number}`, number % 2 ? game.dailyOptions : {});
    const opening = frozen(game.start(setup));
    const log = [];
    let state = opening;
    while (log.length < 150 && !game.result(state)) {
      const moves = game.moves(state);
      expect(moves, 'a live game has a move').not.toEqual([]);
      for (const move of rolls.shuffled(moves).slice(0, 20)) {
        expect(move).toMatch(/^[^A-Z\n]{1,50}$/);
        expect(game.play(state, move).ok, move).toBe(true);
      }
      expect(game.play(state, 'no such move')).toEqual({ ok: false, reason: expect.any(String) });
      expect(game.progress(state).length).toBeLessThanOrEqual(100);
      checkScreens(game, state, rolls);

      log.push(rolls.pick(moves));
      // Through JSON and frozen, as the twin that `replay` plays below is not.
      state = frozen(JSON.parse(JSON.stringify(game.play(state, log.at(-1)).state)));
    }
    checkScreens(game, state, rolls);
    expect(replay(game, game.start(setup), log)).toEqual(state);

    const result = game.result(state);
    if (!result) return;
    expect(result.rank.every(Number.isFinite)).toBe(true);
    expect(range(101)).toContain(result.points);
    expect(result.summary).not.toContain(setup.seed);
  });
});
