import { describe, expect, test } from 'vitest';
import { BOARD, button, choices, connect, GUILD, label, modal, row, select } from './client.ts';

describe('a picture', () => {
  const file = { name: 'a.png', attachment: Buffer.from([1, 200]), description: 'A chart' };
  const embeds = [{ image: { url: 'attachment://a.png' } }];

  test('is kept by an edit, unless that sends attachments', async () => {
    const { discord, bot, alice } = await connect();
    bot.handle = (it) => it.reply({ ...BOARD, embeds, files: [file] });
    const { message } = await alice.command('play');
    const [{ bytes, url, description }] = message.attachments;
    expect([bytes, description]).toEqual([file.attachment, 'A chart']);
    expect(message.embeds).toEqual([{ image: { url } }]);

    bot.handle = (it) => it.update({ embeds });
    expect((await alice.press(message, 'Go')).message.embeds).toEqual(message.embeds);
    bot.handle = (it) => it.update({ embeds: [], attachments: [] });
    expect((await alice.press(message, 'Go')).message.attachments).toEqual([]);
    expect(discord.violations).toEqual([]);
  });

  test('that is not attached is a violation', async () => {
    const { discord, bot, alice } = await connect();
    bot.handle = (it) => it.reply({ embeds });
    await alice.command('play');
    expect(discord.violations).toEqual([expect.stringContaining('not attached')]);
  });
});

describe('a menu', () => {
  test('sends nothing for its default, or for the last pick until it is updated', async () => {
    const { bot, alice } = await connect();
    const options = [...choices(1), { label: 'Set', value: 's', default: true }];
    bot.handle = (it) => it.reply({ components: [row(select({ options }))] });
    const { message } = await alice.command('play');
    await expect(alice.pick(message, 'Set')).rejects.toThrow('sends nothing');
    await alice.pick(message, 'Item 0');
    await expect(alice.pick(message, 'Item 0')).rejects.toThrow('sends nothing');
    bot.handle = (it) => it.update({});
    await alice.pick(message, 'Set');
    await alice.pick(message, 'Item 0');
    await alice.pick(message, 'Item 0');
    expect(bot.seen).toHaveLength(5);
  });

  test('of roles or channels resolves what was picked', async () => {
    const { discord, bot, alice } = await connect({ intents: ['Guilds'] });
    discord.server(GUILD).setRole('7', { name: 'Crew' });
    discord.server(GUILD).setChannel('8', { type: 'voice' });
    const menus = [
      { type: 6, custom_id: 'role' },
      { type: 8, custom_id: 'channel', channel_types: [0] },
    ];
    bot.handle = (it) => it.reply({ components: menus.map((menu) => row(menu)) });
    const { message } = await alice.command('play');
    bot.handle = (it) => it.update((it.roles ?? it.channels).first().name);
    expect((await alice.select(message, 'role', '7')).message.content).toBe('Crew');
    expect((await alice.select(message, 'channel', GUILD)).message.content).toBe('games');
    await expect(alice.select(message, 'channel', '8')).rejects.toThrow('another kind');
    await expect(alice.select(message, 'role')).rejects.toThrow('Choose 1');
  });
});

test('a form of every input is filled by its labels', async () => {
  const { bot, alice } = await connect({ intents: ['Guilds'] });
  const form = modal(
    label({ type: 4, custom_id: 'text', style: 1, value: 'Cup' }, { label: 'Name' }),
    label(select(), { label: 'Menu' }),
    label({ type: 6, custom_id: 'role' }, { label: 'Role' }),
    label({ type: 22, custom_id: 'boxes', options: choices(3) }, { label: 'Boxes' }),
    label({ type: 23, custom_id: 'box', default: true }, { label: 'Box' }),
  );
  bot.handle = (it) => (it.isModalSubmit() ? it.reply('Done') : it.showModal(form));
  const answers = { Menu: 'Item 1', Role: GUILD, Boxes: ['Item 0', /2/], Box: false };
  await alice.fill(await alice.command('play'), answers);
  const { fields } = bot.seen[1];
  expect([
    fields.getTextInputValue('text'),
    fields.getStringSelectValues('menu'),
    fields.getSelectedRoles('role').first().name,
    fields.getCheckboxGroup('boxes'),
    fields.getCheckbox('box'),
  ]).toEqual(['Cup', ['v1'], '@everyone', ['v0', 'v2'], false]);
});

test('a subcommand carries its role option', async () => {
  const { discord, bot, alice } = await connect();
  const named = (name, type, ...options) => ({ name, type, description: name, options });
  discord.setCommands([named('cup', 1, named('start', 1, named('ping', 8)), named('list', 1))]);
  expect(alice.commands().map(({ name }) => name)).toEqual(['cup start', 'cup list']);
  await alice.command('cup start', { ping: GUILD });
  const { options } = bot.seen[0];
  expect([options.getSubcommand(), options.getRole('ping').id]).toEqual(['start', GUILD]);
});

test("a button with a deleted emoji is refused, through no fault of the bot's", async () => {
  const { discord, bot, alice } = await connect();
  const { id, name } = discord.emoji.add('tile');
  discord.emoji.delete(id);
  bot.handle = (it) =>
    it
      .reply({ components: [row(button('a', { emoji: { id, name } }))] })
      .catch(({ message }) => it.reply(message));
  expect((await alice.command('play')).message.content).toBe(
    'Invalid Form Body\ndata.components[0].components[0].emoji.id[BUTTON_COMPONENT_INVALID_EMOJI]: Invalid emoji',
  );
  expect(discord.violations).toEqual([]);
});
