import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/games/shikon/rules/lessons.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { say } from './boards.ts';
import { giveUp, labels, made, startTestBot } from '../../support/bot.ts';

/** Two presses: the piece, and then its cell or Trigger. */
async function make(player, board, move) {
  const [first, last] = move.toUpperCase().split(' ');
  const piece = first === 'TRIGGER' ? last : first;
  const { message } = await player.pick(board, new RegExp(`^${piece} · `));
  const answer =
    first === 'TRIGGER'
      ? await player.press(message, `Trigger ${piece}`)
      : await player.pick(message, new RegExp(`^${last}\\b`));
  return answer.message;
}

async function playPar({ alice, stored }, opening) {
  let board = opening;
  for (const move of stored(board).state.puzzle.solution.split(',')) {
    board = await make(alice, board, move);
  }
  return board;
}

test('a normal board is won on par through its menus', async () => {
  const table = await startTestBot();
  const { message } = await table.alice.command('shikon', { seed: 'amber fox' });
  const { par } = table.stored(message).state.puzzle;
  expect(textOf(message)).toMatch(new RegExp(`0 moves made.* is ${par} moves`));

  const end = await playPar(table, message);

  expect(textOf(end)).toContain(`It took ${par} moves, which is on par.`);
  const { rules, state } = table.stored(end);
  expect(rules.result(state).points).toBe(100);
  expect(table.stored(end).session).toMatchObject({
    status: 'ended',
    assisted: false,
  });
});

test('hints take the board’s place, lead to a win from off the par line, and show on the end screen', async () => {
  const { alice, stored } = await startTestBot();
  const setup = { seed: 'amber fox', difficulty: 'easy', wards: 'fading' };
  let board = (await alice.command('shikon', setup)).message;
  const { rules, state } = stored(board);
  board = await make(alice, board, rules.moves(state)[0]);

  for (let hints = 0; hints < 20 && stored(board).session.status === 'live'; hints++) {
    const { message: hint } = await alice.press(board, 'Hint');
    expect(hint.embeds[0].author).toEqual(board.embeds[0].author);
    expect(hint.id).toBe(board.id);
    if (labels(hint).includes('Show the step')) {
      const { message: shown } = await alice.press(hint, 'Show the step');
      expect(shown.id).toBe(hint.id);
      board = (await alice.press(shown, 'Play it')).message;
    } else board = (await alice.press(hint, /^Undo \d/)).message;
    expect([board.id, isPrivate(board)]).toEqual([hint.id, false]);
  }

  expect(textOf(board)).toMatch(/The realm is pure[^]*You (had help|undid)/);
});

test('after a loss the par solution can be stepped through, and Undo reopens the board', async () => {
  const table = await startTestBot();
  const { alice } = table;
  const { message: opening } = await alice.command('shikon', { lesson: 4 });
  expect(labels(opening)).not.toContain('See the par solution');
  const lost = await make(alice, opening, 'trigger b2');
  expect(textOf(lost)).toContain('Too few souls are left');
  const { message: hint } = await alice.press(lost, 'Hint');
  expect(labels(hint)).toEqual(['Undo 1 step', 'Close the hint']);
  expect(textOf((await alice.press(hint, 'Close the hint')).message)).toContain('You lost.');

  const { message: first } = await alice.press(lost, 'See the par solution');
  expect(isPrivate(first)).toBe(true);
  expect(textOf(first)).toContain('Step 1 of 4');
  const { message: second } = await alice.press(first, 'Next');
  expect(second.id).toBe(first.id);
  expect(textOf(second)).toContain('Step 2 of 4');
  expect(textOf((await alice.press(second, 'End')).message)).toContain('The realm is pure');

  const { message: reopened } = await alice.press(lost, 'Undo');
  expect(table.stored(reopened).session.status).toBe('live');
  expect(textOf(await playPar(table, reopened))).toContain('You used Undo');
});

test('a player who gives up can step through the par solution', async () => {
  const { alice } = await startTestBot();
  const end = await giveUp(alice, (await alice.command('shikon', { lesson: 4 })).message);
  expect(labels(end).join()).toBe(
    'See the par solution,Share my result,Play again,Watch the replay,Get share code,Rules',
  );
  const { message: first } = await alice.press(end, 'See the par solution');
  expect([isPrivate(first), textOf(first)]).toEqual([true, expect.stringContaining('Step 1 of 4')]);
  expect(textOf((await alice.press(first, 'Next')).message)).toContain('Step 2 of 4');
});

test('a newcomer is offered lesson 1, each lesson leads to the next, and the last to level 1', async () => {
  const table = await startTestBot();
  const { alice, clock } = table;
  let board = (await alice.command('shikon', { difficulty: 'easy' })).message;

  for (const index of LESSONS.keys()) {
    clock.time += 60_000;
    board = (await alice.press(board, index === 0 ? 'Start lesson 1' : 'Next lesson')).message;
    expect(textOf(board)).toContain(`Lesson ${index + 1} of 10: ${say(`lesson-${index + 1}`)}`);
    board = await playPar(table, board);
  }
  board = (await alice.press(board, 'Play level 1')).message;
  expect(textOf(board)).toContain('Level 1: One great blast');
});

const typed = async (player, board, text) =>
  player.type(await player.press(board, 'Type moves'), text);

test('a level earns stars, which show on its card and the map, and decide what is offered next', async () => {
  const table = await startTestBot();
  const { alice, stored } = table;
  const { message } = await alice.command('shikon', { level: 1 });
  const { message: end } = await typed(
    alice,
    message,
    stored(message).state.puzzle.solution.toUpperCase(),
  );
  expect(textOf(end)).toContain('★★★');
  const { message: card } = await alice.press(end, 'Share my result');
  expect(textOf(card)).toMatch(/level 1[^]*★★★/);
  expect(textOf((await table.bob.command('play', { code: card.content })).message)).toContain(
    'Level 1',
  );
  expect(textOf((await alice.press(end, 'Level map')).message)).toContain('3 of 120 stars');
  expect(textOf((await alice.press(end, 'Next level')).message)).toContain('Level 2');

  const { message: bare } = await alice.command('shikon');
  expect(textOf((await alice.press(bare, 'Play level 2 instead')).message)).toContain('Level 2');
});

const LEVEL_1 = 'move c5 to a3, then e4 b3 and trigger';

test.each([
  [
    'a hint',
    async (user, board) => user.press((await user.press(board, 'Hint')).message, 'Close the hint'),
  ],
  ['an undo', async (user, board) => user.press(await made(user, board, 'c5 a3'), 'Undo')],
])('after %s, Restart begins an attempt that earns the third star', async (_, getHelp) => {
  const { alice, rows } = await startTestBot();
  const { message: opening } = await alice.command('shikon', { level: 1 });
  expect(textOf(opening)).toContain('For three stars');
  const { message: helped } = await getHelp(alice, opening);
  expect(textOf(helped)).toContain('two stars at most');

  const { message: fresh } = await alice.press(helped, 'Restart');
  expect([fresh.id, textOf(fresh)]).toEqual([
    opening.id,
    expect.stringContaining('For three stars'),
  ]);
  expect(rows('select status from sessions')).toEqual([{ status: 'live' }]);

  expect(textOf((await typed(alice, fresh, LEVEL_1)).message)).toContain('all three stars');
  expect(textOf((await alice.command('levels')).message)).toContain('3 of 120 stars');
});

test('after two stars and a look at the solution, Play again can earn the third', async () => {
  const { alice } = await startTestBot();
  const { message: opening } = await alice.command('shikon', { level: 1 });
  const { message: undone } = await alice.press(await made(alice, opening, 'c5 a3'), 'Undo');
  const { message: end } = await typed(alice, undone, LEVEL_1);
  expect(textOf(end)).toContain('You earned two stars');
  expect(labels(end)).not.toContain('New game, new seed');
  await alice.press(end, 'See the par solution');

  const { message: again } = await alice.press(end, 'Play again');
  expect(textOf((await typed(alice, again, LEVEL_1)).message)).toContain('all three stars');
  expect(textOf((await alice.command('levels')).message)).toContain('3 of 120 stars');
});

test('a second tap just after Hint only draws that hint again', async () => {
  const { alice } = await startTestBot({ doubleTapMs: 60_000 });
  const { message: opening } = await alice.command('shikon', { level: 1 });
  const { message: idea } = await alice.press(opening, 'Hint');
  const told = textOf(idea);

  expect(told).toContain('Work towards fusing');
  expect(textOf((await alice.press(idea, 'Show the step')).message)).toBe(told);
});

test('a typed line with a bad step plays nothing, and comes back for correcting', async () => {
  const { alice, stored } = await startTestBot();
  const { message } = await alice.command('shikon', { lesson: 4 });

  const { message: told } = await typed(alice, message, 'Move C2 to E4, then b3 a1');
  expect([isPrivate(told), textOf(told)]).toEqual([
    true,
    expect.stringContaining('Step 2, `b3 a1`: A1 is tainted.'),
  ]);
  expect(stored(message).session.revision).toBe(0);

  const form = await alice.press(message, 'Type moves');
  expect(JSON.stringify(form.modal)).toContain('"value":"Move C2 to E4, then b3 a1"');
  const { message: moved } = await alice.type(form, 'Move C2 to E4, then b3 e3');
  expect(stored(moved).state.line).toBe('c2 e4,b3 e3');
  expect(JSON.stringify((await alice.press(moved, 'Type moves')).modal)).not.toContain('Move C2');
});

test('the daily allows Undo, counts it in the result, and is not marked as assisted', async () => {
  const { alice, stored } = await startTestBot();
  const { message } = await alice.command('daily', { game: 'shikon' });
  const { rules, state } = stored(message);
  const { message: back } = await alice.press(
    await made(alice, message, rules.moves(state)[0]),
    'Undo',
  );
  const { message: end } = await typed(alice, back, state.puzzle.solution);
  expect(stored(end).session).toMatchObject({
    status: 'ended',
    assisted: false,
    result: { tiebreak: 1 },
  });
  expect(textOf((await alice.command('leaderboard', { game: 'shikon' })).message)).toContain(
    'on par, 1 undone',
  );
});
