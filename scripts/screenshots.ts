// Plays into each game in the playground, and saves its board on both themes as docs/images/<game>-<theme>.png.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../bench/support/scratch.ts';
import { hostPlayground } from '../src/app/playground.ts';
import { GAMES } from '../src/games/registry.ts';
import { makeCode } from '../src/sessions/seeds/codes.ts';
import { readOptions } from '../src/sessions/seeds/read-setup.ts';
import { setUp } from '../src/sessions/seeds/setups.ts';
import { launchChromium, Visitor } from '../test/browser/visitor.ts';
import { playMoves } from './support/playing.ts';

const IMAGES = fileURLToPath(new URL('../docs/images', import.meta.url));
const SCALE = 1.5;
/** Moves into each game. */
const SCENES: Partial<Record<string, number>> = { ishmael: 5, bargain: 44, shikon: 3 };

const browser = await launchChromium();
const playground = await hostPlayground({
  port: 0,
  databasePath: join(scratchFolder(), 'games.db'),
});
try {
  const visitor = await Visitor.arrive(browser, playground.url, SCALE);
  await visitor.page.setViewportSize({ width: 390, height: 1000 });
  for (const game of GAMES) {
    const setup = setUp(game, 'amber fox', readOptions(game, {}));
    await visitor.type(`/play code:${makeCode(game, setup)}`);
    await playMoves(visitor, game.simulation.strongLine(setup).slice(0, SCENES[game.id] ?? 0));
    for (const theme of ['dark', 'light']) {
      await visitor.screenshot(join(IMAGES, `${game.id}-${theme}.png`), visitor.last);
      await visitor.page.locator('.theme').click();
    }
  }
} finally {
  await browser.close();
  await playground.close();
}
