import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { DOUBLE_TAP_MS } from '../../src/discord/double-taps.ts';

type Name = string | RegExp;

export function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM_PATH ??
    (process.env.PATH ?? '')
      .split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync);
  if (!executablePath) throw new Error('Put chromium on PATH, or name it in CHROMIUM_PATH.');
  return chromium.launch({ executablePath });
}

/** Somebody at the playground page, on a phone. Each action returns once the bot has answered. */
export class Visitor {
  /** Errors that the page raised, and addresses outside the playground that it asked for. */
  readonly problems: string[] = [];

  private constructor(readonly page: Page) {}

  static async arrive(browser: Browser, url: string, deviceScaleFactor = 1): Promise<Visitor> {
    const viewport = { width: 390, height: 844 };
    const page = await browser.newPage({ viewport, deviceScaleFactor, colorScheme: 'dark' });
    const visitor = new Visitor(page);
    page.on('pageerror', ({ message }) => visitor.problems.push(message));
    page.on('request', (request) => {
      if (!request.url().startsWith(url)) visitor.problems.push(request.url());
    });
    await page.goto(url);
    await page.locator('.starters button').first().waitFor();
    return visitor;
  }

  get posts(): Locator {
    return this.page.getByRole('article');
  }

  get last(): Locator {
    return this.posts.last();
  }

  /** A string matches any part of a button's emoji and label. */
  button(name: Name, post = this.last): Locator {
    return post.getByRole('button', { name, disabled: false }).first();
  }

  async type(line: string): Promise<void> {
    await this.page.getByRole('combobox').fill(line);
    await this.page.keyboard.press('Enter');
    await this.answered();
  }

  async press(name: Name, post = this.last): Promise<void> {
    await this.click(this.button(name, post));
  }

  async offers(name: Name): Promise<boolean> {
    return (await this.button(name).count()) > 0;
  }

  async click(control: Locator): Promise<void> {
    await control.click();
    await this.answered();
  }

  /** The labels in the newest message's first select. */
  async items(): Promise<string[]> {
    await this.last.locator('.select').first().click();
    const labels = await this.page.getByRole('dialog').locator('b').allInnerTexts();
    await this.page.keyboard.press('Escape');
    return labels;
  }

  async pick(name: Name, select = this.last.locator('.select').first()): Promise<void> {
    await select.click();
    await this.click(this.page.getByRole('dialog').getByRole('option', { name }).first());
  }

  async submit(choice?: Name): Promise<void> {
    const modal = this.page.getByRole('dialog');
    if (choice) await modal.getByRole('radio', { name: choice }).first().check();
    await this.press('Submit', modal);
  }

  async become(player: 'Alice' | 'Bob' | 'Carol'): Promise<void> {
    await this.press(player, this.page.getByRole('group', { name: 'Play as' }));
  }

  /** As a reader would, after a new screen. The bot takes a quicker press for a double tap. */
  async pause(): Promise<void> {
    await this.page.waitForTimeout(DOUBLE_TAP_MS);
  }

  async answered(): Promise<void> {
    await this.page.locator('main[aria-busy=false]').waitFor();
  }

  async screenshot(path: string, subject: Page | Locator = this.page): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await this.page.waitForFunction(() =>
      Array.from(document.images).every((image) => image.complete),
    );
    await subject.screenshot({ path, animations: 'disabled' });
  }
}
