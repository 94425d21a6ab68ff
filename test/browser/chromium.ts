import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { hostPlayground } from '../../src/app/playground.ts';
import { startPlayground } from '../../src/playground/index.ts';
import { toyBot } from '../playground/client.ts';
import { launchChromium, Visitor } from './visitor.ts';

/** One browser for a test file. A visit fails its test if the page errs or leaves its origin. */
function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (url) => {
    const visitor = await Visitor.arrive(browser, url);
    onTestFinished(async () => {
      await visitor.page.close();
      expect(visitor.problems).toEqual([]);
    });
    return visitor;
  };
}

/** Each visit is to a playground of its own, with the real bot behind it. */
export function usePlayground() {
  const visit = useChromium();
  return async () => {
    const folder = mkdtempSync(join(tmpdir(), 'soulseed-'));
    const databasePath = join(folder, 'games.db');
    const playground = await hostPlayground({ port: 0, databasePath });
    onTestFinished(async () => {
      await playground.close();
      rmSync(folder, { recursive: true });
    });
    return visit(playground.url);
  };
}

export async function serve(port = 0) {
  const playground = await startPlayground({ port });
  onTestFinished(playground.close);
  return { playground, ...(await toyBot(playground.discord)) };
}

/** Each visit is to a playground whose bot answers as the test says. */
export function useToyBot() {
  const visit = useChromium();
  return async () => {
    const served = await serve();
    const visitor = await visit(served.playground.url);
    return { ...served, visitor, page: visitor.page };
  };
}
