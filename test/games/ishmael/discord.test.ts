import { expect, test } from 'vitest';
import { bestMove } from '../../../src/games/ishmael/coach/solver.ts';
import { unpack } from '../../../src/games/ishmael/rules/positions.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { worstMove } from './support.ts';
import { codeOf, labels, startTestBot } from '../../support/bot.ts';

const buttonFor = (move) => new RegExp(`^${move}`, 'i');

async function openBattle(options) {
  const table = await startTestBot();
  const battle = {
    ...table,
    message: (await table.alice.command('ishmael', { seed: 'amber fox', ...options })).message,
    state: () => table.stored(battle.message).state,
    async press(label) {
      battle.message = (await table.alice.press(battle.message, label)).message;
      return textOf(battle.message);
    },
    move: (choose) => battle.press(buttonFor(choose(battle.state().position))),
    async finish(choose) {
      while (battle.state().position.turns > 0) await battle.move(choose);
      return textOf(battle.message);
    },
  };
  return battle;
}

test('a newcomer takes the budget and plays a flawless battle', async () => {
  const battle = await openBattle({});
  expect(await battle.press('2 EGO')).toContain('Simple par 16.4');
  expect(await battle.move(bestMove)).toContain('Best move');
  expect(await battle.finish(bestMove)).toMatch(/16\.42 − 0\.00[^]*flawless[^]*amber fox/);

  const { message } = await battle.alice.press(battle.message, 'Rules of thumb');
  expect(textOf(message)).toContain('7. Otherwise, Defend.');
});

test('the longest battle ends on a screen that Discord accepts', async () => {
  const battle = await openBattle({ turns: 99, ego: 9, coach: 'end' });
  expect(await battle.move(worstMove)).not.toContain('cost');
  expect(await battle.finish(worstMove)).toContain('in 99 turns');
});

test('a hint is private, marks the battle and leaves the luck alone', async () => {
  const battle = await openBattle({ ego: 2 });
  const before = battle.state();
  const answer = await battle.alice.press(battle.message, 'Hint');
  const hint = [answer.message, ...answer.followUps].find(isPrivate);
  expect(textOf(hint)).toContain('💡 Best: Second (S1), +1');
  expect(battle.state()).toEqual(before);
  expect(await battle.move(bestMove)).toContain('Assisted');
});

test('the tutor stops a costly move, even across a restart', async () => {
  const battle = await openBattle({ ego: 2, coach: 'tutor' });
  expect(await battle.move(worstMove)).toMatch(/turn 1 of 12[^]*would cost/);
  expect(await battle.press('Rethink')).not.toContain('would cost');
  await battle.move(worstMove);
  await battle.restart();
  expect(await battle.press('Play anyway')).toMatch(/turn 2 of 12[^]*Best: [^]*Assisted/);
});

test('a mistake is tried again from the review, and comes back in /drill', async () => {
  const battle = await openBattle({ turns: 3, ego: 1 });
  const { alice } = battle;
  await battle.finish(worstMove);
  const right = buttonFor(bestMove(unpack(battle.state().mistakes[0].position)));

  const again = (await alice.pick(battle.message, /^Try turn/)).message;
  expect(isPrivate(again)).toBe(true);
  expect(textOf((await alice.press(again, right)).message)).toMatch(/✅ \*\*(Joint b|B)est move/);

  const drill = (await alice.command('drill')).message;
  expect(textOf(drill)).toContain('You missed this one before');
  await battle.restart();
  const [, second] = await Promise.all([alice.press(drill, right), alice.press(drill, right)]);
  expect(textOf(second.message)).toContain('1 in a row');

  const next = (await alice.press(second.message, 'Next position')).message;
  expect(textOf(next)).toMatch(/1 in a row\s+\*\*Which action is best/);
  expect(textOf((await battle.bob.command('drill')).message)).toContain('0 in a row');
});

test('/coach answers privately, and names what is impossible', async () => {
  const { alice } = await startTestBot();
  const position = { suit: 'yellow', first: 'S1', second: 'S1', potency: 0, count: 3 };
  const { message } = await alice.command('coach', {
    ...position,
    ego: '0',
    turns: 9,
    deck: '2,2,1',
  });
  expect(isPrivate(message)).toBe(true);
  expect(textOf(message)).toMatch(/Assumed: no streak\.[^]*\*\*Defend\*\* 8\.18 hits · best/);

  const refusal = await alice.command('coach', { ...position, potency: 2 });
  expect(textOf(refusal.message)).toContain('Potency must be 0');
});

test('the daily has 2 EGO, no Hint and no /coach', async () => {
  const { alice } = await startTestBot();
  const { message } = await alice.command('daily', { game: 'ishmael' });
  expect(labels(message)).toContain('EGO ×2');
  expect(labels(message)).not.toContain('Hint');
  const asked = await alice.command('coach', {
    suit: 'red',
    first: 'S1',
    second: 'S2',
    potency: 0,
    count: 3,
  });
  expect(textOf(asked.message)).toMatch(/daily/);
  expect(textOf(asked.message)).not.toContain('best');
});

test("a bare /ishmael has 2 EGO for a newcomer, and then the player's last set-up", async () => {
  const { alice, bob, stored } = await startTestBot();
  const optionsOf = async (user, options) =>
    stored((await user.command('ishmael', options)).message).session.options;
  expect(await optionsOf(alice)).toEqual({ turns: 12, ego: 2, coach: 'verdict' });
  expect(await optionsOf(alice, { turns: 5 })).toEqual({ turns: 5, coach: 'verdict' });
  const { message } = await alice.press((await alice.command('ishmael')).message, 'Limbus rules');
  await bob.command('play', { code: codeOf(message) });
  expect(await optionsOf(alice)).toEqual({ turns: 5, coach: 'verdict', rules: 'limbus' });
  expect(await optionsOf(bob)).toMatchObject({ turns: 12, ego: 2 });
});

test('a limbus battle has stats of its own, which offer the weakest theme as a drill', async () => {
  const battle = await openBattle({ rules: 'limbus', ego: 2 });
  const { alice } = battle;
  await battle.finish(worstMove);
  const { message: drill } = await alice.press(battle.message, 'Drill');
  expect([isPrivate(drill), textOf(drill)]).toEqual([
    true,
    expect.stringMatching(/missed this one[^]*Limbus rules/),
  ]);

  const { message: stats } = await alice.command('stats', { game: 'ishmael' });
  expect(textOf(stats)).toMatch(/Ishmael · Limbus rules[^]*Hits lost a decision/);
  expect(textOf(stats)).not.toContain('Simple');
  expect(textOf((await alice.press(stats, /^Drill: /)).message)).toContain('Which action is best');
});

test('/coach suggests as the player types', async () => {
  const { alice } = await startTestBot();
  expect(await alice.autocomplete('coach', 'first', 'saku')).toEqual([
    { name: 'S3 Sakura-sen (Blue)', value: 'S3' },
  ]);
  expect(await alice.autocomplete('coach', 'ego', '')).toHaveLength(11);
});
