import { expect, test } from 'vitest';
import { usePlayground } from './chromium.ts';

const arrive = usePlayground();

test('a cup pings the chosen role, is played, and posts its winner after Next day', async () => {
  const visitor = await arrive();
  const { page } = visitor;
  await visitor.type('/setup');
  await visitor.press('Change post and ping');
  await visitor.pause();
  await visitor.pick('@Players', visitor.last.locator('.select').last());
  expect(await visitor.last.innerText()).toContain('cups ping @Players');

  await visitor.become('Carol');
  await visitor.type('/cup');
  await visitor.press('Start a cup');
  await page.getByLabel('Rounds').fill('Ishmael 1 turn');
  await page.getByLabel('When it opens').fill('now');
  await page.getByLabel('How long it runs').fill('3 hours');
  await visitor.submit();

  await visitor.become('Bob');
  const pings = page.locator('.pinged');
  await visitor.press('Play', pings.first());
  await visitor.press('First');
  await visitor.press('Next day', page.locator('.settings'));
  expect(await pings.nth(1).innerText()).toMatch(/@Players[^]*Bob/);
});

test('a moderator bars a member, whose games are then private', async () => {
  const visitor = await arrive();
  await visitor.become('Carol');
  await visitor.type('/mod');
  await visitor.pick('@Bob');
  await visitor.press('Bar this member');
  await visitor.become('Bob');
  await visitor.type('/ishmael');
  expect(await visitor.last.innerText()).toMatch(/turn 1 of 12[^]*Only you can see this/i);
});
