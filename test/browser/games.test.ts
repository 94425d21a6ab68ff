import { expect, test } from 'vitest';
import { usePlayground } from './chromium.ts';

const arrive = usePlayground();

async function battle(visitor, turns, move) {
  for (let turn = 1; turn <= turns; turn++) {
    expect(await visitor.last.innerText()).toMatch(new RegExp(`turn ${turn} of ${turns}`, 'i'));
    await visitor.press(move);
  }
  await visitor.pause();
}

test('a newcomer starts and finishes a battle without typing', async () => {
  const visitor = await arrive();
  await visitor.press('/ishmael', visitor.page.locator('.welcome'));
  await battle(visitor, 12, 'First');

  expect(await visitor.posts.count()).toBe(1);
  expect(await visitor.last.innerText()).toMatch(/Seed: \w[^]*\d+ hits? in 12 turns/);
  await visitor.last.locator('.picture').waitFor();
  await visitor.press('New game, same seed');
  expect(await visitor.last.innerText()).toMatch(/turn 1 of 12/i);
});

test("Bob takes up Alice's challenge, and the card ranks them both", async () => {
  const visitor = await arrive();
  await visitor.type('/ishmael seed:amber fox turns:3');
  await battle(visitor, 3, 'First');
  await visitor.press('Share my result');
  const card = visitor.posts.nth(1);

  await visitor.become('Bob');
  await visitor.press('Play this seed', card);
  expect(await visitor.last.innerText()).toMatch(/Bob[^]*Seed: amber fox/);
  await battle(visitor, 3, 'Defend');

  await visitor.press('Results', card);
  expect(await card.innerText()).toMatch(/First tries[^]*Alice[^]*Bob/);
});

test('a hostile seed stays text', async () => {
  const visitor = await arrive();
  const seed = '<img src=x onerror=alert(1)> **b** @everyone [a](http://a.b)';
  await visitor.type(`/ishmael turns:1 seed:${seed}`);
  await visitor.press('Defend');

  // A link is broken by a zero-width space.
  expect((await visitor.last.innerText()).replaceAll('\u200b', '')).toContain(seed);
  expect(await visitor.last.locator('.embed').locator('img:not(.emoji), a, .mention').count()).toBe(
    0,
  );
});

test('a Bargain deal waits while its modal is cancelled, and is signed by submitting it', async () => {
  const visitor = await arrive();
  await visitor.type('/bargain seed:amber fox');
  await visitor.press('Read what signing');
  const modal = visitor.page.getByRole('dialog');
  expect(await modal.innerText()).toMatch(/Gain[^]*Price/);
  await visitor.press('Cancel', modal);
  expect(await visitor.offers('⏳')).toBe(false);

  await visitor.press('Read what signing');
  await visitor.submit();
  expect(await visitor.offers('Read what signing')).toBe(false);
  expect(await visitor.offers('⏳')).toBe(true);
});

test('a Shikon move is a piece and a place, picked from selects', async () => {
  const visitor = await arrive();
  await visitor.type('/shikon seed:amber fox difficulty:easy');
  expect(await visitor.offers('Undo')).toBe(false);
  await visitor.pick(/soul/);
  await visitor.pick(/[A-H]\d/);
  expect(await visitor.last.innerText()).toMatch(/1 move made/);
  expect(await visitor.offers('Undo')).toBe(true);
});

test('a party, a duel and the daily post are played by two people, in Korean, over two days', async () => {
  const visitor = await arrive();
  await visitor.press('한국어', visitor.page.getByRole('group', { name: 'Language' }));
  await visitor.type('/party game:ishmael');
  await visitor.press('수비');
  await visitor.become('Bob');
  await visitor.press('에 투표');
  expect(await visitor.last.innerText()).toContain('2/12턴');
  expect(
    await visitor.last
      .locator('img[src$=".png"]')
      .first()
      .evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBe(128);

  await visitor.type('/duel game:bargain opponent:Alice');
  await visitor.become('Alice');
  await visitor.press('플레이');
  await visitor.posts.nth(2).getByText('7층 중 1층').waitFor();

  const posts = visitor.posts.filter({ hasText: /\d일 일일 도전/ });
  await visitor.type('/setup hour:0');
  await posts.first().waitFor();
  await visitor.press('Next day', visitor.page.locator('.settings'));
  await posts.nth(1).waitFor();
});
