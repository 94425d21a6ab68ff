import { expect, test } from 'vitest';
import { bargain } from '../../../src/games/bargain/index.ts';
import { playOut } from '../../../src/games/bargain/simulation/index.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { makeCode } from '../../../src/sessions/seeds/codes.ts';
import { giveUp, made, startTestBot } from '../../support/bot.ts';
import { replayed, second } from './dungeon.ts';

const SEED = 'q7';
const { log } = playOut('naive', second(SEED));

async function afterMoves(seed, moves) {
  const table = await startTestBot();
  let { message } = await table.alice.command('play', { code: makeCode(bargain, second(seed)) });
  for (const move of moves) message = await made(table.alice, message, move);
  return { ...table, message };
}

function expectPicture({ embeds, attachments }, description) {
  expect(attachments).toHaveLength(1);
  expect(embeds[0].image.url).toBe(attachments[0].url);
  expect(attachments[0].description).toMatch(description);
  expect(Buffer.from(attachments[0].bytes).toString('latin1', 1, 4)).toBe('PNG');
}

test('Look is a private picture of the hall, with a line under it on each enemy', async () => {
  const { alice, message, stored } = await afterMoves(SEED, log.slice(0, 1));
  const seen = stored(message).state.enemies.filter(({ inView }) => inView);
  const { message: look } = await alice.press(message, /^Look/);

  expect(isPrivate(look)).toBe(true);
  expectPicture(look, `with ${seen.length} numbered enemies`);
  expect(look.embeds[1].description.match(/^\d+\. /gm)).toHaveLength(seen.length);

  const { message: deals } = await alice.press(look, 'Show my deals');
  expect([deals.embeds.length, deals.attachments]).toEqual([1, []]);
});

test('the ending has a chart of health, and so has its share card', async () => {
  const { alice, message } = await afterMoves(SEED, log);
  expectPicture(message, /^A chart of health over \d+ turns, from 28 health/);
  expectPicture((await alice.press(message, 'Share my result')).message, /^A chart of health/);
});

test('a costly fight opens in the replay at its start, where a turn that lost health has a note', async () => {
  const { alice, message } = await afterMoves(SEED, log);
  const [, depth, turn] = /1\. Floor (\d), from turn (\d+)/.exec(textOf(message)).map(Number);
  const states = replayed({ edition: 2, seed: SEED, log });
  const start = states.findIndex((run) => run.turn === turn - 1 && !run.offer);

  let { message: replay } = await alice.press(message, 'Replay fight 1');
  expect(isPrivate(replay)).toBe(true);
  expect(textOf(replay)).toMatch(new RegExp(`step ${start} of`, 'i'));
  expect(textOf(replay)).toContain(`Floor ${depth} of 7`);

  for (let step = start + 1; step <= start + 8; step++) {
    ({ message: replay } = await alice.press(replay, /Next/));
    const hurt = states[step].hero.health < states[step - 1].hero.health;
    expect(/lost \d+ health.*forecast/.test(textOf(replay)), textOf(replay)).toBe(hurt);
  }
});

test('q38: a run given up has a true ledger, and enters the book of deals', async () => {
  const { alice, message } = await afterMoves('q38', ['sign glass-crown']);
  expect(textOf(await giveUp(alice, message))).toContain('**Glass Crown** took 5 maximum health.');
  expect(textOf((await alice.command('stats', { game: 'bargain' })).message)).toMatch(
    /You have signed 1 of the 21 deals[^]*Glass Crown \(1 run\)[^]*Try next: Disdain/,
  );
});
