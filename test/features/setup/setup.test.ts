import { describe, expect, test } from 'vitest';
import {
  BOT,
  componentsOf,
  isPrivate,
  textOf,
} from '../../../src/playground/mock-discord/index.ts';
import { ALICE, followUpOf, labels, SERVER } from '../../support/bot.ts';
import { AHAB, CHANNEL, managed } from './manager.ts';

const POST = 'Change post and ping';
const MEMBERS = 'Change language and privacy';
const ZONE = 'Change time zone';
const HOUR = 3_600_000;

test('/setup is for managers, even where a server opens it to all', async () => {
  const { alice, server, discord } = await managed();
  for (const user of [alice, discord.user(ALICE, {})]) {
    expect(user.commands().map(({ name }) => name)).not.toContain('setup');
  }
  server.openCommands = ['setup'];
  const { message } = await alice.command('setup', { hour: 1 });
  expect(textOf(message)).toContain('Only a member with **Manage Server**');
});

test('no control works for a manager who has lost the permission', async () => {
  const { admin, server, home, open, saved } = await managed();
  const pages = [await home({ private: true }), await open(POST), await open(MEMBERS)];
  pages.push(await home({ timezone: 'EST' }));
  const form = await admin.press(pages[0], ZONE);
  const before = saved();
  server.setMember({ ...AHAB, permissions: [] });

  const told = [(await admin.type(form, 'Seoul')).message];
  told.push(await followUpOf(await admin.select(pages[1], 'channel', CHANNEL)));
  for (const page of pages) {
    for (const { customId, value } of componentsOf(page)) {
      const answer = await admin.pressId(page, customId, value && [value]);
      told.push(value ? await followUpOf(answer) : answer.message);
    }
  }
  expect(new Set(told.map(textOf))).toEqual(
    new Set(['Only a member with **Manage Server** can do that.']),
  );
  expect(saved()).toEqual(before);
});

test('options keep what is not given, and bad input is refused whole', async () => {
  const { setup, alice } = await managed();
  expect(await setup()).toMatch(/The daily post is off[^]*Server Settings › Integrations/);
  await setup({ channel: CHANNEL, hour: 23, timezone: ' new york ', bargain: false });
  const before = await setup({ private: true });
  expect(before).toMatch(
    /<#77> at 23:00, with Ishmael and Ichirei Shikon[^]*`America\/New_York \(UTC-5\)`[^]*New games are private/,
  );
  expect(await setup({ hour: 2, timezone: 'Atlantis' })).toContain('do not know that time zone');
  expect(await setup({ hour: 2, timezone: 'BST' })).toContain('other options were not saved');
  expect(await setup({ ishmael: false, shikon: false })).toContain('at least one game');
  expect(await setup({ off: true, hour: 3 })).toContain('one or the other');
  expect(await setup({ hour: 3, role: SERVER })).toContain('never ping everyone');
  expect(await setup()).toBe(before);
  expect(isPrivate((await alice.command('bargain')).message)).toBe(true);
  expect(isPrivate((await alice.command('bargain', { private: false })).message)).toBe(false);
  expect(await setup({ off: true })).toContain('is off');
  expect(await setup({ hour: 22 })).toContain(`<#${SERVER}> at 22:00`);
});

test("the post's menus and buttons change each of its settings", async () => {
  const { admin, server, open, saved } = await managed();
  server.setRole('8', { mentionable: true });
  let page = await open(POST);
  const then = async (pressing) => textOf((page = (await pressing).message));

  expect(await then(admin.pick(page, '23:00'))).toContain(
    'is off. Given a channel, it goes out at 23:00',
  );
  expect(await then(admin.select(page, 'channel', CHANNEL))).toContain('goes to <#77> at 23:00');
  expect(await then(admin.pick(page, 'Leave out Bargain'))).not.toContain('Bargain');
  expect(await then(admin.pick(page, 'Add Bargain'))).toContain('Bargain');
  expect(await then(admin.select(page, 'role', '8'))).toContain('cups ping <@&8>');
  expect(saved()).toMatchObject({ channel: CHANNEL, hour: 23, without: '[]', role: '8' });
  expect(await then(admin.press(page, 'Ping nobody'))).toContain('ping nobody');
  expect(await then(admin.select(page, 'channel'))).toContain('is off');
  expect(await then(admin.press(page, 'Post in this channel'))).toContain(`<#${SERVER}>`);
  await then(admin.press(page, 'Stop the post'));
  expect(saved()).toMatchObject({ channel: null, role: null });
  expect(await then(admin.press(page, 'Back'))).toContain('The last 30 days');
});

test('language, privacy and typed seeds are changed on their page', async () => {
  const { admin, alice, open, saved } = await managed();
  const page = await open(MEMBERS);
  await admin.press(page, 'Make games private');
  await admin.press(page, 'Hide typed seeds');
  const { message } = await admin.pick(page, /한국어/);
  expect(saved()).toMatchObject({ private: 1, hides_seeds: 1, language: 'ko' });
  expect(labels(message)).toEqual(
    expect.arrayContaining(['Make games public', 'Show typed seeds']),
  );
  const board = (await alice.command('ishmael', { seed: 'rude words' })).message;
  expect(textOf(board)).not.toContain('rude words');
});

describe('the time zone', () => {
  test('is typed into a form, and chosen from a menu where the name is ambiguous', async () => {
    const { admin, home, saved } = await managed();
    const { message } = await admin.type(await admin.press(await home(), ZONE), 'est');
    expect(saved()).toBeUndefined();
    const chosen = await admin.pick(message, 'America/New_York (UTC-5)');
    await admin.type(await admin.press(chosen.message, ZONE), '서울');
    expect([textOf(chosen.message), saved().zone]).toEqual([
      expect.stringContaining('America/New_York'),
      'Asia/Seoul',
    ]);
  });

  test('is suggested from part of a name, and an offset is shown as it was typed', async () => {
    const { admin, setup } = await managed();
    expect(await admin.autocomplete('setup', 'timezone', 'seou')).toEqual([
      { name: 'Asia/Seoul (UTC+9)', value: 'Asia/Seoul' },
    ]);
    expect(await admin.autocomplete('setup', 'timezone', '')).toHaveLength(25);
    expect(await setup({ timezone: 'UTC+9' })).toContain('The time zone is `UTC+9`');
  });
});

describe("the bot's permissions", () => {
  test.each([
    [['ViewChannel'], '**View Channel**'],
    [['SendMessages', 'EmbedLinks'], '**Send Messages** and **Embed Links**'],
  ])('without %j, it names what is missing and how to grant it', async (deny, named) => {
    const { setup, server, saved } = await managed();
    server.setChannel(CHANNEL, { overwrites: [{ id: BOT.id, deny }] });
    const told = await setup({ channel: CHANNEL, hour: 0 });
    expect(told).toContain(`lack ${named} there`);
    expect(told).toMatch(/authorize\S+permissions=\d+/);
    expect(saved()).toBeUndefined();
  });

  test('a server that added only the commands is promised no post, and is given the invite', async () => {
    const { discord, saved } = await managed();
    const admin = discord.user(AHAB, { guildId: '9003' });
    discord.server('9003').setChannel('79');
    const { message } = await admin.command('setup', { channel: '79' });
    expect(textOf(message)).toMatch(/cannot post in <#79>[^]*authorize/);
    expect(saved()).toBeUndefined();
  });

  test('in a thread, it needs Send Messages in Threads and not Send Messages', async () => {
    const { discord, server } = await managed();
    const admin = discord.user(AHAB, { guildId: SERVER, channelId: '78', thread: true });
    const without = async (permission) => {
      server.setChannel(SERVER, { overwrites: [{ id: BOT.id, deny: [permission] }] });
      return textOf((await admin.command('setup', { hour: 23 })).message);
    };
    expect(await without('SendMessagesInThreads')).toContain('lack **Send Messages in Threads**');
    expect(await without('SendMessages')).toContain('goes to <#78>');
  });

  test('it says when it cannot ping the role, or the role is gone', async () => {
    const { setup, server } = await managed();
    server.setRole('8');
    expect(await setup({ role: '8' })).toContain('I cannot ping <@&8>');
    server.addBot(['MentionEveryone']);
    expect(await setup()).toContain('cups ping <@&8>');
    server.deleteRole('8');
    expect(await setup()).toContain('has been deleted');
  });

  test('it warns of a post that will fail, says why one did, and links one that went out', async () => {
    const { setup, server, discord, clock, bot, takeErrors } = await managed();
    expect(await setup({ channel: CHANNEL, hour: 13 })).toContain('None has gone out yet');
    server.setChannel(CHANNEL, { overwrites: [{ id: BOT.id, deny: ['EmbedLinks'] }] });
    expect(await setup()).toContain('next post cannot go out. I lack **Embed Links**');
    clock.time += HOUR;
    await bot.jobs.posts.wake();
    takeErrors();
    expect(await setup()).toContain('did not go out. I lack **Embed Links** in <#77>');

    await setup({ channel: SERVER });
    await bot.jobs.posts.wake();
    const told = await setup();
    expect(told).toContain(`/${SERVER}/${SERVER}/${discord.posts()[0].id}`);
    expect(told).toContain(`next is due on <t:${clock.time / 1000 + 24 * 3600}:f>`);
    expect(told).not.toContain('⚠️');
  });
});
