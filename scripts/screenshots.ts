// Plays into each game in the playground and saves the board as docs/images/<game>.png.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hostPlayground } from '../src/host/playground.ts';
import { launchChromium, Visitor } from '../test/browser/visitor.ts';

const IMAGES = fileURLToPath(new URL('../docs/images', import.meta.url));
const SCALE = 1.5;
const FIRST = /./;

/** Plays matching cards, or else EGO, until Kōzan lands. */
async function ishmael(visitor: Visitor): Promise<void> {
  await visitor.type('/ishmael seed:amber fox ego:2');
  while (/\b0 hits/.test(await visitor.last.innerText())) {
    const matching = visitor.last.locator('.button.success');
    if (await matching.count()) await visitor.click(matching.first());
    else await visitor.press((await visitor.offers('EGO ×')) ? 'EGO ×' : 'Defend');
  }
}

/** Stops between two blows of a fight. */
async function bargain(visitor: Visitor): Promise<void> {
  await visitor.type('/bargain seed:amber fox');
  for (let presses = 0; presses < 80; presses++) {
    if (await visitor.offers(/Read the contract/)) {
      await visitor.press(/Read the contract/);
      const choices = await visitor.page.getByRole('radio').count();
      await visitor.submit(choices > 0 ? FIRST : undefined);
    } else if (await visitor.offers('⚔️')) {
      await visitor.press('⚔️');
      if (presses > 8 && (await visitor.offers('⚔️'))) return;
    } else if (await visitor.offers('Explore')) await visitor.press('Explore');
    else await visitor.press((await visitor.offers('Stairs')) ? 'Stairs' : '⏳');
  }
  throw new Error('Found no fight in Bargain: try another seed.');
}

/** Fuses a spirit, moves it to its best place and chooses it, so that the board shows its reach. */
async function shikon(visitor: Visitor): Promise<void> {
  await visitor.type('/shikon seed:amber fox');
  for (const piece of await visitor.items()) {
    await visitor.pick(piece);
    const fusion = (await visitor.items()).find((item) => item.includes('fuses'));
    if (fusion) {
      // Spirits lead the list of pieces, and the best places lead the list of places.
      for (const item of [fusion, FIRST, FIRST, FIRST]) await visitor.pick(item);
      return;
    }
    await visitor.press('Back');
  }
  throw new Error('Found no fusion in Shikon: try another seed.');
}

const folder = await mkdtemp(join(tmpdir(), 'soulseed-'));
const browser = await launchChromium();
const playground = await hostPlayground({ port: 0, databasePath: join(folder, 'games.db') });
try {
  const visitor = await Visitor.arrive(browser, playground.url, SCALE);
  await visitor.page.setViewportSize({ width: 390, height: 1400 });
  for (const [game, play] of Object.entries({ ishmael, bargain, shikon })) {
    await play(visitor);
    await visitor.screenshot(join(IMAGES, `${game}.png`), visitor.last);
  }
} finally {
  await browser.close();
  await playground.close();
  await rm(folder, { recursive: true });
}
