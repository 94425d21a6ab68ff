import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { ALICE, labels } from '../../support/bot.ts';
import { cupServer, DAY, said } from './support.ts';

test('closing early asks first, then posts the winners and ends the rounds under way', async () => {
  const { alice, bob, carol, start, playRound, runJobs, posts } = await cupServer();
  const { card, page } = await start();
  await playRound(bob, card);
  const { message: board } = await carol.press(card, 'Play');
  const { message: asked } = await alice.press(page, 'Close early');
  const { message: kept } = await alice.press(asked, 'No, keep it');
  await runJobs();
  expect(posts()).toHaveLength(1);

  await alice.press((await alice.press(kept, 'Close early')).message, 'Yes, close it');
  await runJobs();
  expect(textOf(posts()[1])).toContain('🥇 **Bob** · 2 points');
  expect(await said(carol.press(board, /^Defend/))).toContain('earns no points');
  expect(await said(alice.press(asked, 'Yes, close it'))).toContain('has closed');
});

test('a cancelled cup says so, has no winners, and gives its players their results', async () => {
  const { alice, bob, start, playRound, close, posts, now } = await cupServer();
  const { card, page } = await start();
  const handedIn = await playRound(bob, card);
  await alice.press((await alice.press(page, 'Cancel the cup')).message, 'Yes, cancel it');
  expect(await said(alice.press(card, 'Play'))).toContain('was cancelled');
  await close();
  expect(posts()).toHaveLength(1);
  expect(textOf(now(card))).toContain('was cancelled');
  expect(labels(now(card))).not.toContain('Play');
  expect(await said(bob.command('stats'))).not.toContain('trophies');
  expect(labels((await bob.press(handedIn, 'Check for the result')).message)).toContain(
    'Watch the replay',
  );
});

test('a cup that is cancelled before it opens never opens or pings', async () => {
  const { alice, start, pingRole, clock, runJobs, posts } = await cupServer();
  await pingRole();
  const { page } = await start({ opens: 'tomorrow' });
  expect(labels(page)).not.toContain('Close early');
  await alice.press((await alice.press(page, 'Cancel the cup')).message, 'Yes, cancel it');
  clock.time += DAY;
  await runJobs();
  expect(posts()).toHaveLength(1);
});

test('the permission is checked on every press', async () => {
  const { alice, bob, start, server, rows } = await cupServer();
  const { card, page } = await start();
  expect(labels((await bob.press(card, 'Details')).message)).toEqual([
    'Play round 1',
    'Cup rules',
    'All cups',
  ]);
  const { message: asked } = await alice.press(page, 'Cancel the cup');
  server.setMember({ ...ALICE, permissions: ['ManageMessages'] });
  for (const [message, label] of [
    [asked, 'Yes, cancel it'],
    [page, 'Close early'],
  ])
    expect(await said(alice.press(message, label))).toContain('Only a member with');
  expect(rows('select ending from cups')).toEqual([{ ending: null }]);
});

test('a double tap on Cancel does not answer its own question', async () => {
  const { alice, start, rows } = await cupServer({ doubleTapMs: 10_000 });
  const { message: asked } = await alice.press((await start()).page, 'Cancel the cup');
  await alice.press(asked, 'Yes, cancel it');
  expect(rows('select ending from cups')).toEqual([{ ending: null }]);
});
