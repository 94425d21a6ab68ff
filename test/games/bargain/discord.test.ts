import { expect, test } from 'vitest';
import { makeCustomId, parseCustomId } from '../../../src/discord/custom-id.ts';
import { DEAL_IDS } from '../../../src/games/bargain/deals/ids.ts';
import { bargain } from '../../../src/games/bargain/index.ts';
import { playOut } from '../../../src/games/bargain/simulation/index.ts';
import { nameOf } from '../../../src/games/bargain/words/names.ts';
import { componentsOf, isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { makeCode } from '../../../src/sessions/seeds/codes.ts';
import { clauseText, first, recording, say, second } from './dungeon.ts';
import { labels, made, startTestBot } from '../../support/bot.ts';

async function openRun(seed) {
  const table = await startTestBot();
  const { alice } = table;
  const run = {
    ...table,
    message: (await alice.command('play', { code: makeCode(bargain, first(seed)) })).message,
    state: () => table.stored(run.message).state,
    buttonFor: (move) =>
      componentsOf(run.message).find(
        ({ customId, disabled }) => !disabled && parseCustomId(customId).text === move,
      ),
    async answerOffer(move) {
      const contract = await alice.press(run.message, /^Read what signing/);
      const choice =
        move === 'refuse' ? 'Refuse both' : `Sign ${say(nameOf(move.replace('sign ', '')))}`;
      const chooses = run.state().offer.kind === 'level';
      run.message = (await alice.submit(contract, chooses ? choice : undefined)).message;
    },
    async pressFor(move) {
      // An attack on an empty tile has no button, and does what Wait does.
      const { customId } = run.buttonFor(move) ?? run.buttonFor('wait');
      run.message = (await alice.pressId(run.message, customId)).message;
    },
    async play(log) {
      for (const move of log)
        await (/^(sign|refuse)/.test(move) ? run.answerOffer(move) : run.pressFor(move));
    },
  };
  return run;
}

test('a recorded winning run goes through the buttons and modals', async () => {
  const { seed, log } = recording('won');
  const run = await openRun(seed);
  await run.play(log);

  const names = log
    .filter((move) => move.startsWith('sign'))
    .map((move) => say(nameOf(move.replace('sign ', ''))));
  const { message: ledger } = await run.alice.press(run.message, 'Show my deals');
  expect(log).toContain('refuse');
  expect(textOf(run.message)).toContain('The Sin Lord is slain');
  expect(isPrivate(ledger)).toBe(true);
  for (const name of names) {
    expect(textOf(run.message)).toContain(name);
    expect(textOf(ledger)).toContain(name);
  }
});

test('a recorded losing run tells its story, and can be tried again', async () => {
  const { seed, log } = recording('lost');
  const run = await openRun(seed);
  const opening = run.state();
  await run.play(log);

  expect(textOf(run.message)).toMatch(/killed by .+ on floor 3 of 7[^]*deals signed/);
  expect(labels(run.message)).toEqual(
    expect.arrayContaining(['New game, same seed', 'New game, new seed']),
  );
  const { message } = await run.alice.press(run.message, 'New game, same seed');
  expect(run.stored(message).state).toEqual(opening);
});

test("no action, stale button or made-up id passes a floor's deal", async () => {
  const { seed, log } = recording('won');
  const run = await openRun(seed);
  const { alice, bob } = run;
  const firstContract = await alice.press(run.message, 'Read what signing would change');
  const descent = log.indexOf('stairs');
  await run.play(log.slice(0, descent));
  const upstairs = structuredClone(run.message);
  await run.play(['stairs']);

  const { session, state: waiting } = run.stored(run.message);
  const [offered] = waiting.offer.deals;
  const stillWaits = () => expect(run.state()).toEqual(waiting);
  expect([waiting.depth, waiting.offer.kind]).toEqual([2, 'floor']);
  expect(
    componentsOf(run.message)
      .filter(({ disabled }) => !disabled)
      .map(({ label }) => label),
  ).toEqual(
    expect.arrayContaining([`Sign ${say(nameOf(offered))}`, 'Read what signing would change']),
  );

  // Closing a modal sends nothing.
  const { modal } = await alice.press(run.message, 'Read what signing would change');
  expect(JSON.stringify(modal)).toContain(clauseText(offered, 'price'));
  stillWaits();

  const stale = componentsOf(upstairs).filter(
    ({ customId }) => parseCustomId(customId).action === 'move',
  );
  expect(stale).not.toEqual([]);
  for (const { customId } of stale) await alice.pressId(upstairs, customId);
  await alice.submit(firstContract);
  stillWaits();

  const madeUp = (text) =>
    makeCustomId({ action: 'move', session: session.id, count: session.revision, text }, 0);
  const others = DEAL_IDS.filter((id) => id !== offered).map((id) => `sign ${id}`);
  for (const text of [
    'wait',
    'move n',
    'attack e',
    'explore',
    'stairs',
    'refuse',
    'sign',
    'gotoFloor 7',
    ...others,
  ]) {
    const { message } = await alice.pressId(run.message, madeUp(text));
    expect(textOf(message)).toContain('must be signed first');
  }
  await bob.pressId(run.message, madeUp(`sign ${offered}`));
  await run.restart();
  stillWaits();

  await alice.press(run.message, /^Sign /);
  expect(run.state().offer).toBeNull();
});

test('sunny camel 11: a second tap neither signs an offer unread nor spends a turn after signing', async () => {
  const { alice, restart, stored } = await startTestBot();
  // A restart forgets the last tap, as a pause would.
  const pause = () => restart({ doubleTapMs: 60_000 });
  const setup = second('sunny camel 11');
  const { log } = playOut('naive', setup);
  const blow = log.findIndex((move, i) => i > 0 && move.startsWith('sign')) - 1;
  let { message } = await alice.command('play', { code: makeCode(bargain, setup) });
  for (const move of log.slice(0, blow)) message = await made(alice, message, move);

  await pause();
  message = await made(alice, message, log[blow]);
  ({ message } = await alice.press(message, 'Sign Long Arm'));
  expect(stored(message).state.offer.kind).toBe('level');

  await pause();
  ({ message } = await alice.press(message, 'Sign Long Arm'));
  const { turn, offer } = stored(message).state;
  ({ message } = await alice.press(message, 'Wait'));
  expect([offer, stored(message).state.turn]).toEqual([null, turn]);
});
