import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, Visitor } from './visitor.ts';

/** One browser for a test file. A visit fails its test if the page errs or leaves its origin. */
export function useChromium() {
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
