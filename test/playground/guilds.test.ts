import { once } from 'node:events';
import { Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { BOT } from '../../src/playground/mock-discord/index.ts';
import { ALICE, BOARD, connect, GUILD, toyBot } from './client.ts';

async function inGuild() {
  const table = await connect({ intents: ['Guilds'] });
  const post = (body, files) =>
    table.client.rest.post(Routes.channelMessages(GUILD), { body, files });
  return { ...table, server: table.discord.server(GUILD), post };
}

describe('the Guilds intent', () => {
  test("discord.js's permissions follow roles, overwrites and threads, as app_permissions does", async () => {
    const { discord, client, bot, server } = await inGuild();
    const inThread = discord.user(ALICE, { guildId: GUILD, channelId: '5', thread: true });
    const held = [];
    for (const change of [
      () => {},
      () => server.setChannel(GUILD, { overwrites: [{ id: GUILD, deny: ['EmbedLinks'] }] }),
      () => {
        server.setRole('7', { permissions: ['ManageEvents'] });
        server.setMember({ id: BOT.id, name: 'Bot', roles: ['7'] });
        const overwrites = [
          { id: GUILD, deny: ['EmbedLinks'] },
          { id: '7', allow: ['EmbedLinks'] },
        ];
        server.setChannel(GUILD, { overwrites });
      },
      () => server.setChannel(GUILD, { overwrites: [{ id: BOT.id, deny: ['EmbedLinks'] }] }),
    ]) {
      change();
      await inThread.command('play');
      const computed = client.channels.cache.get('5').permissionsFor(BOT.id);
      expect(computed.bitfield).toBe(bot.seen.at(-1).appPermissions.bitfield);
      held.push(computed.has('EmbedLinks'));
    }
    expect(held).toEqual([true, false, true, false]);
  });

  test('an outage, a removal and a return are different events', async () => {
    const { discord, client, server } = await inGuild();
    const heard = [];
    for (const name of ['guildUnavailable', 'guildAvailable', 'guildDelete', 'guildCreate']) {
      client.on(name, () => heard.push(name));
    }
    server.available = false;
    server.available = true;
    server.removeBot();
    server.addBot();
    await discord.delivered();
    expect(heard).toEqual(['guildUnavailable', 'guildAvailable', 'guildDelete', 'guildCreate']);
  });

  test('a later login lacks a server that removed the bot, and has one in an outage', async () => {
    const { discord, client, server } = await inGuild();
    await client.destroy();
    server.removeBot();
    discord.server('6').addBot();
    discord.server('6').available = false;
    const { cache } = (await toyBot(discord, ['Guilds'])).client.guilds;
    expect(cache.map(({ id, available }) => [id, available])).toEqual([['6', false]]);
    expect(discord.logins).toBe(2);
  });

  test('a deleted channel leaves the cache', async () => {
    const { client, server } = await inGuild();
    server.deleteChannel(GUILD);
    await once(client, 'channelDelete');
    expect(client.channels.cache.size).toBe(0);
  });
});

describe('a post', () => {
  test('loses its embeds without Embed Links, and needs Attach Files', async () => {
    const { server, post } = await inGuild();
    server.everyone = ['ViewChannel', 'SendMessages'];
    expect(await post(BOARD)).toMatchObject({ content: 'Board', embeds: [] });
    await expect(post(BOARD, [{ name: 'a', data: 'a' }])).rejects.toMatchObject({ code: 50013 });
  });

  test('cannot be read back without Read Message History', async () => {
    const { client, server, post } = await inGuild();
    const { id } = await post(BOARD);
    const read = () => client.rest.get(Routes.channelMessages(GUILD));
    expect(await read()).toHaveLength(1);
    server.everyone = ['ViewChannel'];
    expect(await read()).toEqual([]);
    await expect(client.rest.get(Routes.channelMessage(GUILD, id))).rejects.toMatchObject({
      code: 50001,
    });
  });

  test('pings a role only if it may, and never by an edit', async () => {
    const { discord, client, server, post } = await inGuild();
    server.setRole('7');
    const body = { content: '<@&7>', allowed_mentions: { roles: ['7'] } };
    const { id } = await post(body);
    server.addBot(['MentionEveryone']);
    await client.rest.patch(Routes.channelMessage(GUILD, id), { body });
    expect(discord.pings).toEqual([]);
    expect((await post(body)).mention_roles).toEqual(['7']);
    expect(discord.pings).toEqual(['<@&7>']);
  });
});

test('a member can be slow to come, can leave and can return', async () => {
  const { discord, client, server } = await inGuild();
  const fetch = () => client.rest.get(Routes.guildMember(GUILD, ALICE.id));
  discord.delayNext({ on: /members/, ms: 50 });
  const slow = fetch();
  server.removeMember(ALICE.id);
  await expect(slow).rejects.toMatchObject({ code: 10007 });
  server.setMember({ ...ALICE, nick: 'Al' });
  expect((await fetch()).nick).toBe('Al');
});
