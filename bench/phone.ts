// Plays whole games in the playground in a real browser, and measures them as a phone shows them.
// Usage: npm run bench:phone -- [games of each edition] [locale...]
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { percent } from '../src/i18n/english.ts';
import type { Game } from '../src/engine/game.ts';
import { at, median, range, sum } from '../src/engine/lists.ts';
import type { Setup } from '../src/engine/rules.ts';
import { GAMES } from '../src/games/registry.ts';
import { shikon } from '../src/games/shikon/index.ts';
import { LESSONS } from '../src/games/shikon/rules/lessons.ts';
import { hostPlayground } from '../src/app/playground.ts';
import { makeCode } from '../src/sessions/seeds/codes.ts';
import { setUp } from '../src/sessions/seeds/setups.ts';
import { launchChromium, Visitor } from '../test/browser/visitor.ts';
import { playThrough } from './support/playing.ts';
import { scratchFolder } from './support/scratch.ts';

const [GAMES_EACH = '3', ...asked] = process.argv.slice(2);
const LOCALES = { 'en-GB': 'English', ko: '한국어', ja: '日本語' };
const [WIDE, NARROW] = [390, 360];
const GOAL = 600;

interface Subject {
  name: string;
  game: Game;
  setups: Setup[];
}

const SUBJECTS: Subject[] = [
  ...GAMES.flatMap((game) =>
    game.editions.map(({ edition, together }) => ({
      name: `${game.id} ${edition}`,
      game,
      setups: range(Number(GAMES_EACH)).map((number) => {
        const difficulty = at(['hard', 'normal', 'easy'], number % 3);
        return setUp(game, `phone ${number}`, { ...together, difficulty }, edition);
      }),
    })),
  ),
  {
    name: 'shikon lessons',
    game: shikon,
    setups: LESSONS.map((_, i) => setUp(shikon, 'lesson', { lesson: i + 1 })),
  },
];

interface Measured {
  height: number;
  /** How far below the top of the message each row of controls begins. */
  rows: string;
  wrapped: number;
  /** A contract has taken the board's place. */
  contract: boolean;
}

function measured(post: Locator): Promise<Measured> {
  return post.evaluate((article, narrow) => {
    const { top, height } = article.getBoundingClientRect();
    const rows = [...article.querySelectorAll('.row')]
      .map((row) => Math.round(row.getBoundingClientRect().top - top))
      .join();
    document.body.style.width = `${narrow}px`;
    // A board's row is a run of emoji with nothing between them.
    let wrapped = 0;
    for (const image of article.querySelectorAll('.embed img.emoji')) {
      let before = image.previousSibling;
      while (before?.nodeType === Node.TEXT_NODE && /^\u200b?$/.test((before as Text).data))
        before = before.previousSibling;
      if (
        before instanceof HTMLImageElement &&
        !image.closest('.subtext') &&
        before.y < (image as HTMLImageElement).y - 5
      )
        wrapped++;
    }
    document.body.style.width = '';
    return { height, rows, wrapped, contract: article.querySelector('img[alt="✒️"]') !== null };
  }, NARROW);
}

const shareMoved = (updates: { moved: boolean }[]): string =>
  percent(updates.filter(({ moved }) => moved).length / updates.length);

async function rowOf(
  visitor: Visitor,
  { name, game, setups }: Subject,
  locale: string,
  tiles: boolean,
): Promise<object> {
  const screens: Measured[] = [];
  const updates: { moved: boolean; inLoop: boolean }[] = [];
  for (const setup of setups) {
    await visitor.type(`/play code:${makeCode(game, setup)}`);
    let before: Measured | undefined;
    await playThrough(visitor, game, setup, async () => {
      const now = await measured(visitor.last);
      if (before)
        updates.push({
          moved: before.rows !== now.rows,
          inLoop: !before.contract && !now.contract,
        });
      screens.push((before = now));
    });
  }
  const heights = screens.map(({ height }) => Math.round(height));
  return {
    game: name,
    locale,
    boards: tiles ? 'tiles' : 'Unicode',
    screens: screens.length,
    'median px': median(heights),
    'tallest px': Math.max(...heights),
    [`within ${GOAL}`]: percent(heights.filter((height) => height <= GOAL).length / heights.length),
    'buttons moved': shareMoved(updates.filter(({ inLoop }) => inLoop)),
    'with contracts': shareMoved(updates),
    [`wraps at ${NARROW}`]: sum(screens.map(({ wrapped }) => wrapped)),
  };
}

const browser = await launchChromium();
const rows = [];
for (const [locale, name] of Object.entries(LOCALES).filter(
  ([tag]) => asked.length === 0 || asked.includes(tag),
)) {
  for (const tiles of locale === 'en-GB' ? [true, false] : [true]) {
    const playground = await hostPlayground({
      port: 0,
      databasePath: join(scratchFolder(), 'games.db'),
      tiles,
    });
    const visitor = await Visitor.arrive(browser, playground.url);
    await visitor.page.setViewportSize({ width: WIDE, height: 1000 });
    await visitor.press(name, visitor.page.getByRole('group', { name: 'Language' }));
    for (const subject of SUBJECTS) rows.push(await rowOf(visitor, subject, locale, tiles));
    await visitor.page.close();
    await playground.close();
  }
}
await browser.close();
console.table(rows);
