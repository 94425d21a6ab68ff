import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { isPrivate, textOf } from '../../../src/playground/mock-discord/index.ts';
import { finish, followUpOf, labels, startTestBot } from '../../support/bot.ts';

test('/resume lists several games, in pages, and keeps a private one private', async () => {
  const { alice, clock, stored } = await startTestBot();
  await alice.command('bargain', { seed: '🐋'.repeat(64), private: true });
  for (const i of range(25)) {
    clock.time += 1;
    await alice.command('ishmael', { seed: `game ${i}` });
  }
  const { message: list } = await alice.command('resume');
  for (let picks = 0; picks < 2; picks++) {
    const latest = await followUpOf(await alice.pick(list, /game 24/));
    expect([isPrivate(latest), stored(latest).session.setup.seed]).toEqual([false, 'game 24']);
  }

  const { message: older } = await alice.press(list, 'Next');
  expect(isPrivate(await followUpOf(await alice.pick(older, /Bargain/)))).toBe(true);
});

test('a finished game is reopened, with its review, from /resume and /stats', async () => {
  const { alice } = await startTestBot();
  const end = await finish(alice, (await alice.command('ishmael', { turns: 2, ego: 0 })).message);
  const lists = [
    await alice.command('resume', { finished: true }),
    await alice.press((await alice.command('resume')).message, 'Finished games'),
    await alice.press((await alice.command('stats')).message, 'Finished games'),
  ];
  for (const { message } of lists) {
    const again = await followUpOf(await alice.pick(message, /Ishmael/));
    expect([textOf(again), labels(again)]).toEqual([textOf(end), labels(end)]);
  }
});
