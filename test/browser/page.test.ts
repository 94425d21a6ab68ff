import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { ALICE, choices, label, modal, radio } from '../playground/client.ts';
import { serve, useToyBot } from './chromium.ts';

const arrive = useToyBot();

test('markdown is drawn, and HTML is not', async () => {
  const { bot, visitor } = await arrive();
  const description = [
    '> quote',
    '## Head',
    '-# small',
    '- one',
    '2. two',
    `**bold** - \\*plain\\* \`code\` ||secret|| <@${ALICE.id}> <t:43200:D> ⚔️🧙‍♀️1️⃣`,
    '```\n# block\n```<img src=x> [link](javascript:alert(1))',
  ].join('\n');
  bot.handle = (it) => it.reply({ embeds: [{ description }] });
  await visitor.type('/play');

  const embed = visitor.last.locator('.embed');
  const texts = (selector) => embed.locator(selector).allTextContents();
  expect(
    await texts('blockquote, .h2, .subtext, .item, strong, code, .mention, time, pre'),
  ).toEqual([
    'quote\n',
    'Head',
    'small',
    '•one',
    '2.two',
    'bold',
    'code',
    '@Alice',
    '1 January 1970',
    '# block',
  ]);
  expect(await embed.innerText()).toMatch(/- \*plain\*[^]*<img src=x>/);
  expect(await embed.innerText()).not.toContain('secret');
  expect(await embed.locator('a[href]').count()).toBe(0);
  const drawn = () =>
    embed.locator('img').evaluateAll((all) => all.map((it) => it.naturalWidth > 0 && it.alt));
  await expect.poll(drawn, { timeout: 10_000 }).toEqual(['⚔️', '🧙‍♀️', '1️⃣']);
});

test('a command, a select and a modal work from the keyboard alone', async () => {
  const { bot, visitor, page } = await arrive();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    await visitor.answered();
  };
  await page.getByRole('combobox').focus();
  await keys('/', 'p', 'Enter', 't', 'Tab', '3', 'Enter');
  expect(bot.seen[0].options.getInteger('turns')).toBe(3);

  bot.handle = (it) =>
    it.isModalSubmit()
      ? it.update(`Signed ${it.fields.getRadioGroup('pick')}`)
      : it.showModal(
          modal({ type: 10, content: `Terms of ${it.values}` }, label(radio(choices(2)))),
        );
  await keys('Shift+Tab', 'Shift+Tab', 'Enter', 'ArrowDown', 'Enter');
  expect(await page.getByRole('dialog').innerText()).toContain('Terms of v1');
  await keys('Escape');
  expect(bot.seen).toHaveLength(2);
  await keys('Enter', 'Enter');
  await keys('Space', 'Enter');
  expect(await visitor.last.innerText()).toContain('Signed v0');
});

test('a bad option is explained, and the line is kept', async () => {
  const { visitor, page } = await arrive();
  await visitor.type('/play turns:12');
  expect(await page.getByRole('alert').innerText()).toBe('The turns option must be at most 9.');
  expect(await page.getByRole('combobox').inputValue()).toBe('/play turns:12');
});

test('a private reply thinks, offers its file to one player, and can be dismissed', async () => {
  const { bot, visitor, page } = await arrive();
  bot.handle = (it) => it.deferReply({ flags: 64 });
  await page.getByRole('button', { name: '/play' }).click();
  await page.getByText('Soulseed is thinking').waitFor();
  await vi.waitUntil(() => bot.seen[0].deferred, 10_000);
  await bot.seen[0].editReply({ files: [{ name: 'me.json', attachment: Buffer.from('"ō#%"') }] });

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'me.json' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe('"ō#%"');
  await visitor.become('Bob');
  expect(await visitor.posts.count()).toBe(0);
  await visitor.become('Alice');
  await visitor.press('Dismiss message');
  expect(await visitor.posts.count()).toBe(0);
});

test('a refused answer shows as a failed interaction', async () => {
  const { bot, visitor } = await arrive();
  await visitor.type('/play');
  bot.handle = (it) => it.update('x'.repeat(2001));
  await visitor.press('Go');
  expect(await visitor.last.getByRole('alert').innerText()).toMatch(/interaction failed[^]*50035/);
});

test('the channel survives a reload, and its buttons a restart', async () => {
  const { playground, client, visitor, page } = await arrive();
  await visitor.type('/play');
  await visitor.become('Bob');
  await page.reload();
  await visitor.button('Go').waitFor();

  await client.destroy();
  await playground.close();
  await page.getByRole('status').waitFor();
  await visitor.press('Go');
  await page.getByText('not running').waitFor();
  const { bot } = await serve(Number(new URL(playground.url).port));
  await page.getByRole('status').waitFor({ state: 'detached' });
  await page.getByText('not running').waitFor({ state: 'detached' });
  bot.handle = (it) => it.update(`Back, ${it.user.displayName}`);
  await visitor.press('Go');
  expect(await visitor.last.innerText()).toMatch(/Back, Bob[^]*Title/);
});

test('with the delay on, a pressed button spins, and a second tap goes through as well', async () => {
  const { bot, visitor, page } = await arrive();
  await visitor.type('/play');
  bot.handle = (it) => it.deferUpdate().then(() => it.editReply('Pressed'));
  await page.getByLabel('Delay').check();
  const spinning = await visitor.button('Go').evaluate(async (button) => {
    button.click();
    button.click();
    await Promise.resolve();
    return button.ariaBusy;
  });
  await visitor.answered();
  expect([spinning, bot.seen.length]).toEqual(['true', 3]);
});

test("another player's post does not pull the scroll away", async () => {
  const { playground, visitor, page } = await arrive();
  for (let i = 0; i < 8; i++) await visitor.type('/play');
  await visitor.posts.first().scrollIntoViewIfNeeded();
  const top = async () => Math.round((await visitor.posts.first().boundingBox()).y);
  const before = await top();
  await playground.discord
    .user({ id: '7', name: 'Pip' }, { guildId: '800000000000000001' })
    .command('play');
  await page.getByText('Pip').waitFor();
  expect(await top()).toBe(before);
});
