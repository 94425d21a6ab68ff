import { expect, test } from 'vitest';
import { shikon } from '../../src/games/shikon/index.ts';
import { makeCode } from '../../src/sessions/seeds/codes.ts';
import { setUp } from '../../src/sessions/seeds/setups.ts';
import { usePlayground } from './chromium.ts';

const arrive = usePlayground();

const FIRST_HARD = makeCode(shikon, setUp(shikon, 'phone 0', { difficulty: 'hard' }, 1));

/** The whole message, and as far as the end of its buttons: a private one has Discord's line below them. */
async function heightsOf({ last }) {
  const [post, row] = [await last.boundingBox(), await last.locator('.row').last().boundingBox()];
  return { whole: Math.round(post.height), toButtons: Math.round(row.y + row.height - post.y) };
}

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
    // An opening may be shorter than the boards after it.
    const move = visitor.last.locator(`button[data-ids*='"move:']:enabled:not(.select)`).first();
    if ((await move.count()) > 0) await visitor.click(move);
    const { whole, toButtons } = await heightsOf(visitor);
    expect.soft(toButtons, command).toBeLessThanOrEqual(most);
    expect.soft(whole, command).toBeLessThanOrEqual(640);
  }
});

test('a board is no taller once its game is assisted', async () => {
  const visitor = await arrive();
  await visitor.type('/shikon seed:phone 0 difficulty:hard');
  await visitor.pick(/soul/, visitor.last.locator('.select').last());
  await visitor.pick(/./);
  const before = await heightsOf(visitor);
  await visitor.press('Undo');

  expect(await visitor.last.innerText()).toContain('Assisted');
  expect(await heightsOf(visitor)).toEqual(before);
});
