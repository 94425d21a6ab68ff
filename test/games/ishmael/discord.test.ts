import { expect, test } from 'vitest';
import { bestMove } from '../../../src/games/ishmael/coach/solver.ts';
import { ishmael } from '../../../src/games/ishmael/index.ts';
import { unpack } from '../../../src/games/ishmael/rules/positions.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { readPlayerData } from '../../../src/sessions/records/players.ts';
import { ALICE, followUpOf, labels, startTestBot } from '../../support/bot.ts';
import { buttonFor, worstMove } from './support.ts';

/** The bot, with one message that Alice presses at a human pace. */
async function opened(command, options, bot) {
  const table = await startTestBot(bot);
  const screen = {
    ...table,
    message: (await table.alice.command(command, options)).message,
    state: () => table.stored(screen.message).state,
    async press(...wanted) {
      for (const label of wanted) {
        table.clock.time += 1000;
        screen.message = (await table.alice.press(screen.message, label)).message;
      }
      return textOf(screen.message);
    },
    move: (choose) => screen.press(buttonFor(choose(screen.state().position))),
    async finish(choose) {
      while (screen.state().position.turns > 0) await screen.move(choose);
      table.clock.time += 1000;
      return textOf(screen.message);
    },
  };
  return screen;
}

const openBattle = (options) => opened('ishmael', { seed: 'amber fox', ...options });

test('a hint is private, marks the battle and leaves the luck alone', async () => {
  const battle = await openBattle({ ego: 2 });
  const before = battle.state();
  const answer = await battle.alice.press(battle.message, 'Hint');
  const hint = [answer.message, ...answer.followUps].find(isPrivate);
  expect(textOf(hint)).toContain('The best move is');
  expect(textOf((await battle.alice.press(hint, /^Why/)).message)).toContain('Chance of Kōzan');
  expect(battle.state()).toEqual(before);
  expect(await battle.move(bestMove)).toContain('assisted');
});

test('the longest battle ends on a screen that Discord accepts', async () => {
  const battle = await openBattle({ turns: 99, ego: 9, coach: 'end' });
  expect(await battle.move(worstMove)).not.toContain('cost');
  expect(await battle.finish(worstMove)).toContain('in 99 turns');
});

test('the tutor stops a costly move, even across a restart', async () => {
  const battle = await openBattle({ ego: 2, coach: 'tutor' });
  expect(await battle.move(worstMove)).toMatch(/turn 1 of 12[^]*would cost/);
  expect(await battle.press('Rethink')).not.toContain('would cost');
  await battle.move(worstMove);
  await battle.restart();
  expect(await battle.press('Play anyway')).toMatch(/turn 2 of 12[^]*assisted[^]*have been best/);
});

test('/coach answers privately, names what is impossible, and suggests as the player types', async () => {
  const position = { suit: 'sakura', first: 'tsuru', second: 'S1', potency: 0, count: 3 };
  const coach = await opened('coach', { ...position, ego: 'no' });
  expect(isPrivate(coach.message)).toBe(true);
  expect(await coach.press('Follow the battle from here')).toContain('turn 1 of your real battle');

  const refusal = await coach.alice.command('coach', { ...position, potency: 2 });
  expect(textOf(refusal.message)).toContain('Potency must be 0');
  expect(await coach.alice.autocomplete('coach', 'first', 'saku')).toEqual([
    { name: 'Blue card: Skill 3 “Sakura-sen”', value: 'S3' },
  ]);
});

test('the tracker outlives a restart and its message, and its mistakes become drills', async () => {
  const coach = await opened('coach');
  const { alice, bob } = coach;
  expect(isPrivate(coach.message)).toBe(true);
  expect(await coach.press(/^Red/, 'Red, Yellow')).toContain('The best move is First card (Red)');
  await coach.restart();
  await Promise.all([alice.press(coach.message, /^EGO/), alice.press(coach.message, /^EGO/)]);

  coach.message = (await alice.command('coach')).message;
  expect(await coach.press('Drew Blue')).toMatch(/turn 2 of[^]*That cost[^]*Suit: Blue/);
  expect(textOf((await bob.command('coach')).message)).toContain('turn 1 of');
  expect(await coach.press('End and review')).toContain('Turn 1: choosing EGO cost');
  expect(await coach.press('Practise with drills')).toContain('You missed this one before');
});

test("a newcomer's opening screen leads to the course, whose progress outlives a restart", async () => {
  const course = await openBattle({});
  expect(textOf(course.message)).toContain('New here?');
  await course.press('Open the tutorial course', /^Lesson 1:.*/);
  expect(isPrivate(course.message)).toBe(true);
  for (const label of [/^Start this/, 'Next position', 'Next position', 'Next position']) {
    await course.press(label);
    await course.restart();
    const { limbus } = readPlayerData(course.current().services.db, ALICE.id, ishmael);
    await course.press(buttonFor(bestMove(unpack(limbus.drill.position))));
  }
  expect(textOf(course.message)).toContain('You have passed this lesson');
  expect(textOf((await course.alice.command('course')).message)).toContain('1 of 11 lessons');
});

test('the daily has 2 EGO, and no Hint or /coach', async () => {
  const coach = await opened('coach');
  const { message } = await coach.alice.command('daily', { game: 'ishmael' });
  expect(labels(message)).toContain('EGO (2 left)');
  expect(labels(message)).not.toContain('Hint');
  expect(textOf((await coach.alice.command('coach')).message)).toContain('closed');
  expect(await coach.press(/^Red/)).toContain('closed');
});

test("a battle has the limbus rules and 2 EGO, and the brief's game is one press away", async () => {
  const battle = await openBattle({ turns: 5 });
  expect(battle.state()).toMatchObject({ budget: 2, position: { rules: 'limbus' } });
  await battle.press('Switch to Simple rules, unlimited EGO');
  const { code } = battle.stored(battle.message).session.setup;
  expect(code).toMatch(/^ISH1-/);

  const termsOf = async (user, options) => {
    const { budget, position } = battle.stored(
      (await user.command('ishmael', options)).message,
    ).state;
    return [position.rules ?? 'simple', budget];
  };
  expect(await termsOf(battle.alice), 'her last set-up').toEqual(['simple', null]);
  expect(await termsOf(battle.alice, { seed: 'whale' })).toEqual(['limbus', 2]);
  expect(await termsOf(battle.bob, { seed: code })).toEqual(['simple', null]);
  expect(await termsOf(battle.bob)).toEqual(['limbus', 2]);
  expect(await termsOf(battle.bob, { rules: 'simple', 'unlimited-ego': true })).toEqual([
    'simple',
    null,
  ]);
});

test('the review and /stats each have a chart, and /stats offers the weakest idea as a drill', async () => {
  const battle = await openBattle({ turns: 6 });
  const { alice } = battle;
  const expectChart = ({ embeds, attachments }) => {
    expect(attachments.map(({ content_type }) => content_type)).toEqual(['image/png']);
    expect(embeds[0].image.url).toContain(attachments[0].filename);
  };
  expect(await battle.finish(worstMove)).toContain('The line shows');
  expectChart(battle.message);
  battle.message = (await alice.command('ishmael', { seed: 'whale', turns: 6 })).message;
  await battle.finish(worstMove);

  const { message: stats } = await alice.command('stats', { game: 'ishmael' });
  expect(textOf(stats)).toMatch(/hits a decision.*too few to show a trend/);
  expectChart(stats);
  const { message: drill } = await alice.press(stats, /^Drill/);
  expect([textOf(drill), drill.attachments]).toEqual([
    expect.stringContaining('You missed this one before'),
    [],
  ]);
});

test('a mistake is tried again from the review', async () => {
  const battle = await openBattle({ turns: 3, ego: 1 });
  const { alice } = battle;
  await battle.finish(worstMove);
  const again = await followUpOf(await alice.pick(battle.message, /^Try turn/));
  expect(isPrivate(again)).toBe(true);
  const right = buttonFor(bestMove(unpack(battle.state().mistakes[0].position)));
  expect(textOf((await alice.press(again, right)).message)).toContain('That was the best move');
});

test("a double tap neither passes the tutor nor answers the next drill, and the tracker's taps are never held", async () => {
  const battle = await opened(
    'ishmael',
    { seed: 'amber fox', coach: 'tutor' },
    { doubleTapMs: 800 },
  );
  const { alice } = battle;
  const tap = async (message, label) => (await alice.press(message, label)).message;
  await battle.move(worstMove);
  expect(textOf(await tap(battle.message, 'Play anyway'))).toContain('turn 1 of 12');

  battle.message = (await alice.command('drill')).message;
  await battle.press('Defend', 'Next position');
  expect(textOf(await tap(battle.message, 'Defend'))).toContain('Which move is best?');

  const { message } = await alice.command('coach');
  expect(textOf(await tap(await tap(message, /^Red/), 'Red, Yellow'))).toContain('The best move');
});
