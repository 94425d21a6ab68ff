import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { GAMES } from '../../src/games/registry.ts';
import { FINISHED, fillServer } from './busy-server.ts';
import { rename, usePlayground } from './chromium.ts';

const arrive = usePlayground();

/** "Alice used /bargain", which stands over a game's own ending but not over one reopened. */
const COMMAND_LINE = 22;

test.each([
  ['English', true],
  ['English', false],
  ['한국어', true],
  ['日本語', true],
])('endings, cards, help and standings fit a phone in %s, with tiles %s', async (name, tiles) => {
  // Long enough to be cut, and short enough for the page's own line above a message.
  rename('Captain Ahab of Nantucket');
  const visitor = await arrive({ tiles }, fillServer);
  await visitor.press(name, visitor.page.getByRole('group', { name: 'Language' }));
  const fits = async (what, most = 640) => {
    const { height } = await visitor.last.boundingBox();
    expect.soft(height, what).toBeLessThanOrEqual(most);
  };
  // By its id, which is the same in every language.
  const control = (verb, text = ':') =>
    visitor.last.locator(`button[data-ids*='"${verb}:'][data-ids*='${text}']:enabled`).first();

  for (const i of range(FINISHED)) {
    await visitor.type('/resume finished:true');
    await visitor.last.locator('.select').click();
    await visitor.click(visitor.page.getByRole('option').nth(i));
    await fits(`ending ${i}`, 640 - COMMAND_LINE);
    await visitor.click(control('share'));
    await visitor.click(control('results'));
    await fits(`card ${i}`);
  }
  for (const options of ['', ' period:all', ...GAMES.map(({ id }) => ` game:${id}`)]) {
    await visitor.type(`/leaderboard${options}`);
    await fits(`standings${options}`);
  }
  for (const topic of ['commands', 'friends']) {
    await visitor.type('/help');
    await fits('help');
    await visitor.click(control('help', `:${topic}:`));
    await fits(topic);
  }
  for (const { id } of GAMES) {
    await visitor.type(`/help game:${id}`);
    for (let page = 0; ; page++) {
      await fits(`${id}, page ${page}`);
      const next = control('help', `"help:0:${page + 1}:`);
      if ((await next.count()) === 0) break;
      await visitor.click(next);
    }
  }
});
