import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { shikon } from '../../src/games/shikon/index.ts';
import { GUILD_ID, PLAYERS } from '../../src/playground/channel.ts';
import { playMoves } from '../../src/sessions/move.ts';
import { insertGame } from '../../src/sessions/start.ts';
import { makeCode } from '../../src/sessions/seeds/codes.ts';
import { setUp } from '../../src/sessions/seeds/setups.ts';
import { drawnGame } from '../games/shikon/boards.ts';
import { rename, usePlayground } from './chromium.ts';

const arrive = usePlayground();

const FIRST_HARD = makeCode(shikon, setUp(shikon, 'phone 0', { difficulty: 'hard' }, 1));

/** The whole message, and as far as the end of its buttons: a private one has Discord's line below them. */
async function heightsOf({ last }) {
  const [post, row] = [await last.boundingBox(), await last.locator('.row').last().boundingBox()];
  return { whole: Math.round(post.height), toButtons: Math.round(row.y + row.height - post.y) };
}

/** An opening may be shorter than the boards after it. */
async function moveOn(visitor) {
  const move = visitor.last.locator(`button[data-ids*='"move:']:enabled:not(.select)`).first();
  if ((await move.count()) > 0) await visitor.click(move);
}

const footerLines = ({ last }) =>
  last
    .locator('.embed footer')
    .evaluate((it) => Math.round(it.clientHeight / parseFloat(getComputedStyle(it).lineHeight)));

test.each([true, false])('the tallest kinds of board fit a phone, with tiles %s', async (tiles) => {
  const visitor = await arrive({ tiles });
  for (const [command, most = 600] of [
    [`/play code:${FIRST_HARD}`],
    ['/shikon lesson:2'],
    ['/shikon lesson:3'],
    ['/shikon lesson:10', 640],
    ['/shikon level:40'],
    ['/shikon seed:phone 0 difficulty:hard private:true'],
    ['/ishmael ego:2 coach:tutor'],
    ['/daily game:ishmael'],
    ['/daily game:bargain'],
    ['/daily game:shikon'],
    ['/party game:shikon votes:2'],
  ]) {
    await visitor.type(command);
    await moveOn(visitor);
    const { whole, toButtons } = await heightsOf(visitor);
    expect.soft(toButtons, command).toBeLessThanOrEqual(most);
    expect.soft(whole, command).toBeLessThanOrEqual(640);
  }
});

test.each([
  ['English', 'Captain Ahab of the Pequod Crew!'],
  ['한국어', '이스마엘'.repeat(8)],
  ['日本語', 'イシュメールさん'.repeat(4)],
])('no name or seed takes a board off a phone in %s', async (language, name) => {
  rename(name);
  const visitor = await arrive();
  await visitor.press(language, visitor.page.getByRole('group', { name: 'Language' }));
  const seeds = ['the whale surfaces at dawn', 'w'.repeat(30), '김치찌개 백반', '鯨'.repeat(64)];
  // The second time round, each is a second try.
  for (const options of [...[...seeds, ...seeds].map((seed) => `seed:${seed}`), 'lesson:10']) {
    const game = options.startsWith('seed') ? `/ishmael ${options}` : `/shikon ${options}`;
    await visitor.type(`${game} private:true`);
    await moveOn(visitor);
    expect.soft((await heightsOf(visitor)).whole, options).toBeLessThanOrEqual(640);
    expect.soft(await footerLines(visitor), options).toBeLessThanOrEqual(3);
  }
});

test.each([true, false])('a third menu fits a private 8×8 board, with tiles %s', async (tiles) => {
  const picture = range(8).map((y) => (y < 4 ? 'c f l w c f l w' : '. . . . . . . #'));
  const visitor = await arrive({ tiles }, (db) => {
    const services = { db, now: Date.now };
    const setup = setUp(shikon, 'phone 0', { difficulty: 'hard' }, 1);
    const start = { game: shikon, setup, player: PLAYERS[0], guild: GUILD_ID, private: true };
    playMoves(services, insertGame(services, start, drawnGame(picture.join('\n'))), 'a1 a8');
  });
  await visitor.type('/resume');

  expect(await visitor.last.locator('.select').count()).toBe(3);
  expect(await visitor.last.innerText()).toContain('A1 → A8');
  expect((await heightsOf(visitor)).whole).toBeLessThanOrEqual(640);
});

test('a board is no taller once its game is assisted', async () => {
  const visitor = await arrive();
  // As wide as a fresh seed's code gets.
  await visitor.type('/shikon seed:sunny mango 99 difficulty:hard');
  await visitor.pick(/soul/, visitor.last.locator('.select').last());
  await visitor.pick(/./);
  const before = await heightsOf(visitor);
  await visitor.press('Undo');

  expect(await visitor.last.innerText()).toContain('Assisted');
  expect(await heightsOf(visitor)).toEqual(before);
});

test.each(['English', '한국어', '日本語'])(
  'a switch of rules keeps the opening on a phone in %s',
  async (language) => {
    const visitor = await arrive();
    await visitor.press(language, visitor.page.getByRole('group', { name: 'Language' }));
    await visitor.type('/ishmael seed:sunny mango 99 private:true');
    await visitor.click(visitor.last.locator(`button[data-ids*='"switch:']:enabled`).first());

    expect(await footerLines(visitor)).toBe(3);
    expect((await heightsOf(visitor)).whole).toBeLessThanOrEqual(640);
  },
);
