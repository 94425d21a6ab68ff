import { setTimeout as sleep } from 'node:timers/promises';
import { REST, Routes } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { componentsOf, isPrivate, textOf } from '../../src/playground/mock-discord/index.ts';
import { ALICE, BOARD, choices, connect, GUILD, label, modal, radio } from './client.ts';

async function withBoard(settings) {
  const table = await connect(settings);
  return { ...table, board: (await table.alice.command('play')).message };
}

const errorsBecome = (bot, codes) => vi.waitFor(() => expect(bot.errors).toEqual(codes), 10_000);

describe('answers', () => {
  test('a command carries its options and gets a reply in one call', async () => {
    const { discord, bot, alice } = await connect();
    const answer = await alice.command('play', { turns: 3, seed: 'x' });
    expect(bot.seen[0].options.getInteger('turns')).toBe(3);
    expect(answer).toMatchObject({ type: 4, calls: 1 });
    expect(textOf(answer.message)).toBe('Board\nTitle');
    expect(componentsOf(answer.message).map((it) => it.label)).toEqual([
      'Go',
      'Stop',
      'Item 0',
      'Item 1',
    ]);
    expect(discord.violations).toEqual([]);
  });

  test('the client sends no unknown command, bad option or disabled button', async () => {
    const { alice, board } = await withBoard();
    await expect(alice.command('nope')).rejects.toThrow('no /nope command');
    await expect(alice.command('play', { turn: 1 })).rejects.toThrow('no option called turn');
    await expect(alice.command('play', { turns: 10 })).rejects.toThrow('at most 9');
    await expect(alice.command('play', { turns: 1.5 })).rejects.toThrow('a whole number');
    await expect(alice.command('play', { seed: 'amber' })).rejects.toThrow('1 to 4 characters');
    await expect(alice.press(board, 'Stop')).rejects.toThrow('Go | Stop (disabled)');
  });

  test('an update keeps what it omits, cannot turn private, and leaves old copies be', async () => {
    const { discord, bot, alice, board } = await withBoard();
    bot.handle = (it) => it.update({ content: it.values[0], flags: 64 });
    const { message } = await alice.pick(board, /1/);
    expect(message).toMatchObject({ id: board.id, content: 'v1', embeds: BOARD.embeds, flags: 0 });
    expect(board.content).toBe('Board');
    expect(discord.message(board.id)).toBe(message);
  });

  test('a deferred reply resolves at its edit, and stays private', async () => {
    const { bot, alice } = await connect();
    bot.handle = async (it) => {
      await it.deferReply({ flags: 64 });
      await it.editReply('Done');
    };
    const answer = await alice.command('play');
    expect(answer).toMatchObject({ type: 5, calls: 2, message: { content: 'Done', flags: 64 } });
  });

  test('a deferred reply is not forgotten while thousands of others pass', async () => {
    const { discord, client, bot, alice } = await connect({ deadlineMs: 60_000 });
    bot.handle = (it) => it.deferReply();
    const slow = alice.command('play');
    await vi.waitUntil(() => bot.seen[0]?.deferred, 10_000);
    client.removeAllListeners('interactionCreate');
    const others = Promise.allSettled(range(5001).map(() => alice.command('play')));
    await bot.seen[0].editReply('Done');
    expect((await slow).message.content).toBe('Done');
    await discord.close();
    await others;
  });

  test('a follow-up fills the placeholder, unless that was deleted first', async () => {
    const { bot, alice } = await connect();
    bot.handle = async (it) => {
      await it.deferReply();
      if (it.options.getInteger('turns')) await it.deleteReply();
      await it.followUp({ content: 'Sorry', flags: 64 });
    };
    expect(isPrivate((await alice.command('play')).message)).toBe(false);
    expect(isPrivate((await alice.command('play', { turns: 1 })).message)).toBe(true);
  });

  test('a bare acknowledgement is an answer, and endless thinking is not', async () => {
    const { discord, bot, alice, board } = await withBoard({ deferredMs: 20 });
    bot.handle = (it) => (it.isButton() ? it.deferUpdate() : it.deferReply());
    expect(await alice.press(board, 'Go')).toMatchObject({ type: 6, message: board });
    await expect(alice.command('play')).rejects.toThrow('never answered');
    expect(discord.violations).toHaveLength(1);
  });

  test('a modal is submitted with its choice and may update the message', async () => {
    const { bot, alice, board } = await withBoard();
    bot.handle = (it) =>
      it.isButton()
        ? it.showModal(modal({ type: 10, content: 'Terms' }, label(radio(choices(2)))))
        : it.update(it.fields.getRadioGroup('pick'));
    const opened = await alice.press(board, 'Go');
    await expect(alice.submit(opened)).rejects.toThrow('needs an answer');
    expect((await alice.submit(opened, 'Item 1')).message.content).toBe('v1');
  });

  test('an attached file can be read', async () => {
    const { bot, alice } = await connect();
    bot.handle = (it) => it.reply({ files: [{ name: 'me.json', attachment: Buffer.from('"ō"') }] });
    const { message } = await alice.command('play');
    expect(message.attachments).toMatchObject([{ filename: 'me.json', text: '"ō"' }]);
  });

  test.each([
    [undefined, ['@everyone', '<@1>', '<@&2>']],
    [{ parse: [] }, []],
    [{ users: ['1'] }, ['<@1>']],
  ])('allowed mentions %j ping %j', async (allowedMentions, pings) => {
    const { discord, bot, alice } = await connect();
    discord.server(GUILD).setRole('2', { mentionable: true });
    bot.handle = (it) => it.reply({ content: '@everyone <@1> <@&2>', allowedMentions });
    await alice.command('play');
    expect(discord.pings).toEqual(pings);
  });

  test('servers, threads, DMs and user installs look as they do on Discord', async () => {
    const { discord, bot } = await connect();
    const places = [
      { guildId: GUILD, channelId: '5', thread: true },
      {},
      { userInstall: true },
      { guildId: '6', userInstall: true },
    ];
    for (const place of places) await discord.user(ALICE, place).command('play');
    expect(bot.seen.map((it) => [it.user.id, it.guildId, it.context])).toEqual([
      [ALICE.id, GUILD, 0],
      [ALICE.id, null, 1],
      [ALICE.id, null, 2],
      [ALICE.id, '6', 0],
    ]);
  });
});

describe('refusals', () => {
  const callback = (it, body) =>
    it.client.rest.post(Routes.interactionCallback(it.id, it.token), { body, auth: false });

  test.each([
    ['an update of a command', (it) => callback(it, { type: 7, data: BOARD }), 50035],
    ['autocomplete for a command', (it) => callback(it, { type: 8, data: {} }), 50035],
    ['a long message', (it) => it.reply('x'.repeat(2001)), 50035],
    ['an empty message', (it) => callback(it, { type: 4, data: {} }), 50006],
    ['an edit before any answer', (it) => it.webhook.editMessage('@original', 'x'), 10015],
  ])('%s', async (_, handle, code) => {
    const { discord, bot, alice } = await connect();
    bot.handle = handle;
    await expect(alice.command('play')).rejects.toThrow(String(code));
    await errorsBecome(bot, [code]);
    expect(discord.violations).toEqual([expect.stringContaining(String(code))]);
    expect(discord.violations[0]).not.toContain(bot.seen[0].token);
  });

  test('a modal in answer to a modal', async () => {
    const { bot, alice } = await connect();
    bot.handle = (it) => callback(it, { type: 9, data: modal({ type: 10, content: 'Terms' }) });
    await expect(alice.submit(await alice.command('play'))).rejects.toThrow('50035');
  });

  test('a second answer', async () => {
    const { discord, bot } = await withBoard();
    await expect(callback(bot.seen[0], { type: 5 })).rejects.toMatchObject({ code: 40060 });
    expect(discord.violations).toHaveLength(1);
  });

  test('a late answer', async () => {
    const { discord, bot, alice } = await connect({ deadlineMs: 10 });
    bot.handle = (it) => sleep(50).then(() => it.reply('Late'));
    await expect(alice.command('play')).rejects.toThrow('no answer within 10 ms');
    await errorsBecome(bot, [10062]);
    expect(discord.violations).toHaveLength(2);
  });

  test('a wrong token', async () => {
    const { discord } = await connect();
    const rest = new REST({ api: discord.apiUrl }).setToken('wrong');
    await expect(rest.get(Routes.gatewayBot())).rejects.toMatchObject({ status: 401 });
  });
});

describe('commands', () => {
  const option = { type: 3, name: 'seed', description: 'Seed' };
  const body = [{ name: 'go', description: 'Go', options: [{ ...option, required: false }] }];

  test('come back with ids and defaults, and without false flags', async () => {
    const { client } = await connect();
    const route = Routes.applicationCommands(client.application.id);
    await client.rest.put(route, { body });
    const [command] = await client.rest.get(route);
    expect(command).toMatchObject({ id: expect.any(String), type: 1, integration_types: [0] });
    expect(command.options).toEqual([option]);
  });

  test("a server's are offered only there, and an unknown server is refused", async () => {
    const { discord, client, alice } = await connect();
    const put = (id) =>
      client.rest.put(Routes.applicationGuildCommands(client.application.id, id), { body });
    await put(GUILD);
    expect((await alice.command('go')).type).toBe(4);
    await expect(discord.user(ALICE).command('go')).rejects.toThrow('no /go');
    await expect(put('1')).rejects.toMatchObject({ code: 50001 });
  });

  test('an entry point cannot be dropped', async () => {
    const { discord, client } = await connect();
    discord.setCommands([{ type: 4, name: 'launch', description: 'Launch', handler: 2 }]);
    const route = Routes.applicationCommands(client.application.id);
    await expect(client.rest.put(route, { body })).rejects.toMatchObject({ code: 50240 });
    expect(await client.rest.put(route, { body: [...body, ...discord.commands()] })).toHaveLength(
      2,
    );
  });
});

describe('faults', () => {
  test('a repeated event meets 40060, through no fault of the bot', async () => {
    const { discord, bot, alice } = await connect();
    discord.repeatNextEvent();
    await alice.command('play');
    await errorsBecome(bot, [40060]);
    expect(discord.violations).toEqual([]);
  });

  test.each([429, 500])('discord.js retries a %i', async (status) => {
    const { discord, alice } = await connect();
    discord.failNext({ on: 'callback', status });
    expect(await alice.command('play')).toMatchObject({ type: 4, calls: 2 });
  });

  test('the retry of an applied 500 meets 40060', async () => {
    const { discord, bot, alice } = await connect();
    discord.failNext({ on: 'callback', status: 500, applied: true });
    expect((await alice.command('play')).message.content).toBe('Board');
    await errorsBecome(bot, [40060]);
  });

  test('a failed edit rejects with its code', async () => {
    const { discord, bot, alice } = await connect();
    bot.handle = (it) => it.deferReply().then(() => it.editReply('Done'));
    discord.failNext({ on: 'edit', status: 404, code: 10008 });
    await expect(alice.command('play')).rejects.toThrow('10008');
    await errorsBecome(bot, [10008]);
  });

  test('an event sent while the gateway is down arrives on resuming', async () => {
    const { discord, bot, alice } = await connect({ deadlineMs: 20_000 });
    discord.dropGateway();
    await Promise.all([alice.command('play'), discord.connected()]);
    expect(bot.seen).toHaveLength(1);
  });

  test('each server is on the shard that its id names', async () => {
    const guilds = [String(2n << 22n), String(3n << 22n)];
    const { discord, client } = await connect({ shards: 2, guilds });
    const shards = [];
    client.ws.on('INTERACTION_CREATE', (_, shard) => shards.push(shard));
    for (const guildId of [...guilds, undefined]) {
      await discord.user(ALICE, { guildId }).command('play');
    }
    expect(shards).toEqual([0, 1, 0]);
  });
});
