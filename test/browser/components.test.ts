import { expect, test } from 'vitest';
import { drawPicture } from '../../src/pictures/index.ts';
import { LONG_RUN } from '../pictures/samples.ts';
import { choices, label, modal, row, select } from '../playground/client.ts';
import { useToyBot } from './chromium.ts';

const arrive = useToyBot();
const PLAYERS_ROLE = '600000000000000001';

test('a picture is drawn in its embed, and a ping shows to those whom it notified', async () => {
  const { bot, visitor } = await arrive();
  const files = [{ name: 'a.png', attachment: await drawPicture(LONG_RUN), description: 'A run' }];
  const embeds = [{ title: 'Run', image: { url: 'attachment://a.png' } }];
  bot.handle = (it) => it.reply({ content: `<@&${PLAYERS_ROLE}>`, embeds, files });
  await visitor.type('/play');
  const picture = visitor.last.getByAltText('A run');
  expect(await picture.evaluate((it) => it.decode().then(() => it.naturalWidth))).toBe(640);
  const pings = () => visitor.page.locator('.pinged .markdown .mention').allInnerTexts();
  expect(await pings()).toEqual(['@Players']);
  await visitor.become('Carol');
  expect(await pings()).toEqual([]);
});

test('a role can be picked and cleared, and the option on show sends nothing', async () => {
  const { bot, visitor } = await arrive();
  const components = [row({ type: 6, custom_id: 'role', min_values: 0 }), row(select())];
  bot.handle = (it) => it.reply({ components, flags: 0 });
  await visitor.type('/play');
  bot.handle = (it) => it.reply({ content: 'Noted', flags: 64 });
  const menus = visitor.posts.first().locator('.select');
  for (const name of ['@Players', '@Players']) await visitor.pick(name, menus.first());
  for (const name of ['Item 1', 'Item 1']) await visitor.pick(name, menus.last());
  expect(bot.seen.slice(1).map(({ values }) => values)).toEqual([[PLAYERS_ROLE], [], ['v1']]);
  expect(await visitor.page.getByRole('alert').count()).toBe(0);
});

test("a form's defaults are kept, changed or cleared", async () => {
  const { bot, visitor, page } = await arrive();
  const options = [...choices(1), { label: 'Usual', value: 'usual', default: true }];
  const form = modal(
    label(select({ options }), { label: 'Kept' }),
    label(select({ custom_id: 'other', options }), { label: 'Changed' }),
    label({ type: 6, custom_id: 'role' }, { label: 'Role' }),
    label({ type: 23, custom_id: 'box', default: true }, { label: 'Box' }),
  );
  bot.handle = (it) => (it.isModalSubmit() ? it.reply('Done') : it.showModal(form));
  await visitor.type('/play');
  await page.getByLabel('Changed').selectOption('Item 0');
  await page.getByLabel('Role').selectOption('@Players');
  await page.getByLabel('Box').uncheck();
  await visitor.submit();
  expect(bot.seen[1].fields.fields.map((it) => it.values ?? it.value)).toEqual([
    ['usual'],
    ['v0'],
    [PLAYERS_ROLE],
    false,
  ]);
});

test("a manager's subcommand takes the bot's suggestion, and is hidden from others", async () => {
  const { playground, bot, visitor, page } = await arrive();
  const zone = { type: 3, name: 'zone', description: 'Zone', autocomplete: true };
  const options = [{ type: 1, name: 'start', description: 'Start', options: [zone] }];
  playground.discord.setCommands([
    { name: 'cup', description: 'Cup', default_member_permissions: '32', options },
  ]);
  bot.handle = (it) =>
    it.isAutocomplete()
      ? it.respond([{ name: `Seoul, for ${it.options.getFocused()}`, value: 'Asia/Seoul' }])
      : it.reply(it.options.getString('zone'));
  await page.getByRole('button', { name: '/cup start' }).waitFor();
  await page.getByRole('combobox').fill('/cup start zone:kst');
  await page.getByRole('option', { name: 'Seoul, for kst' }).click();
  await visitor.press('Send', page.locator('.composer'));
  expect(await visitor.last.innerText()).toContain('Asia/Seoul');
  await visitor.become('Bob');
  await visitor.type('/cup start');
  expect(await page.getByRole('alert').innerText()).toContain('no /cup command');
});

test('a press that is only acknowledged stops waiting', async () => {
  const { bot, visitor, page } = await arrive();
  await visitor.type('/play');
  bot.handle = (it) => it.deferUpdate();
  await visitor.press('Go');
  expect(await page.locator('[aria-busy=true], [role=alert]').count()).toBe(0);
});
