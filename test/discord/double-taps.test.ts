import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { textOf } from '../../src/playground/mock-discord/index.ts';
import { finish, labels, made, startTestBot } from '../support/bot.ts';

const DOUBLE_TAP_MS = 800;

/** A long window, so that a busy machine cannot turn a double tap into two presses. */
const tapping = (doubleTapMs = 60_000) => startTestBot({ doubleTapMs, acknowledgedMs: 100 });

test('the blow that brings an offer, tapped twice, signs nothing, and nor does a second tap on Sign play', async () => {
  const { alice, discord, restart, stored } = await startTestBot();
  const { message: first } = await alice.command('bargain', { seed: 'sunny camel 11' });
  const { game, rules, session, state } = stored(first);
  const line = game.simulation.strongLine(session.setup);
  let [message, now, count] = [first, state, 0];
  for (; game.view.asks(now) || !game.view.asks(rules.play(now, line[count]).state); count++) {
    message = await made(alice, message, line[count]);
    now = rules.play(now, line[count]).state;
  }

  await restart({ doubleTapMs: 60_000 });
  const offer = await made(alice, message, line[count]);
  const again = await alice.press(offer, /^Sign/);
  expect([textOf(again.message), stored(offer).session.revision]).toEqual([
    textOf(offer),
    count + 1,
  ]);

  await restart({ doubleTapMs: 60_000 });
  await alice.press(offer, /^Sign/);
  await alice.press(discord.message(offer.id), /^Wait/);
  expect(stored(offer).session.revision).toBe(count + 2);
});

test('ordinary moves in a row are never held back, and a tap after the last one starts nothing', async () => {
  const { alice, stored, rows } = await tapping();
  const end = await finish(
    alice,
    (await alice.command('ishmael', { turns: 4 })).message,
    /^Defend/,
  );
  expect(stored(end).session.revision).toBe(4);
  expect(labels((await alice.press(end, 'New game, new seed')).message)).toEqual(labels(end));
  expect(rows('select id from sessions')).toHaveLength(1);
});

test('a confirmation can be answered once the moment has passed', async () => {
  const { alice, stored } = await tapping(DOUBLE_TAP_MS);
  const { message } = await alice.command('ishmael');
  const { message: asked } = await alice.press(message, 'Give up');
  await sleep(DOUBLE_TAP_MS + 50);
  await alice.press(asked, 'Yes, give up');
  expect(stored(message).session.status).toBe('given-up');
});

test.each([
  ['Give up', 'Yes, give up', 'ishmael'],
  ['Delete…', 'Yes, delete everything', 'mydata'],
])('a second tap after %s does not confirm', async (ask, yes, command) => {
  const { alice, rows } = await tapping();
  await alice.command('bargain');
  const { message: asked } = await alice.press((await alice.command(command)).message, ask);
  expect((await alice.press(asked, yes)).message.content).toBe(asked.content);
  expect(rows('select distinct status from sessions')).toEqual([{ status: 'live' }]);
});

test('a double tap on a switch shows the new game twice', async () => {
  const { alice, rows } = await tapping();
  const { message } = await alice.command('ishmael');
  const [one, two] = await Promise.all([
    alice.press(message, /^Switch to/),
    alice.press(message, /^Switch to/),
  ]);
  expect(textOf(two.message)).toBe(textOf(one.message));
  expect(rows('select id from sessions')).toHaveLength(1);
});

test.each(['Watch the replay', 'Share my result', 'New game, same seed', 'Rules'])(
  'a double tap on %s makes one message',
  async (label) => {
    const { alice, restart } = await startTestBot({ acknowledgedMs: 100 });
    const end = await finish(alice, (await alice.command('ishmael', { turns: 1 })).message);
    await restart({ doubleTapMs: 60_000 });
    const answers = await Promise.all([alice.press(end, label), alice.press(end, label)]);
    const NEW_MESSAGE = 4;
    expect(answers.filter(({ type }) => type === NEW_MESSAGE)).toHaveLength(1);
  },
);
