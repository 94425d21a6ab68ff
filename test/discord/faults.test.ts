import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import {
  INTERACTION_TOKEN_PREFIX,
  isPrivate,
  textOf,
} from '../../src/playground/mock-discord/index.ts';
import { audit } from '../../src/sessions/audit.ts';
import { exportOf, finish, followUpOf, listed, startTestBot } from '../support/bot.ts';

async function begun(options) {
  const table = await startTestBot(options);
  const { message } = await table.alice.command('ishmael', { turns: 4 });
  return {
    ...table,
    message,
    revision: () => table.stored(message).session.revision,
    /** From the board that Discord now shows, the battle ends after exactly its four moves. */
    async expectToGoOn() {
      const end = await finish(table.alice, table.discord.message(message.id), /^Defend/);
      const { session } = table.stored(end);
      expect([session.revision, audit(table.bot.services.db, session)]).toEqual([4, undefined]);
    },
    loggedErrors: () =>
      vi.waitUntil(() => {
        const errors = table.takeErrors();
        return errors.length > 0 && errors;
      }, 30_000),
  };
}

test.each([
  [10062, 404],
  [40060, 400],
  [10008, 404],
  [10003, 404],
  [50001, 403],
  [50027, 401],
])('error %i on an answer is one log line, and the next press catches up', async (code, status) => {
  const { alice, discord, message, revision, loggedErrors, expectToGoOn } = await begun();
  discord.failNext({ on: 'callback', status, code });
  // It is never answered, and fails at the latest when the mock Discord closes.
  alice.press(message, /^First/).catch(() => undefined);
  const errors = await loggedErrors();
  expect(errors).toMatchObject([{ err: { code } }]);
  expect(JSON.stringify(errors)).not.toContain(INTERACTION_TOKEN_PREFIX);
  expect(JSON.stringify(errors)).not.toContain(discord.token);

  await alice.press(message, /^First/);
  expect(revision()).toBe(1);
  await expectToGoOn();
});

test.each([429, 500])('an answer that meets a %i is sent again', async (status) => {
  const { alice, discord, message, revision, expectToGoOn, takeErrors } = await begun();
  discord.failNext({ on: 'callback', status });
  const answer = await alice.press(message, /^First/);
  expect([answer.calls, revision()]).toEqual([2, 1]);
  const logged = takeErrors();
  expect(logged).toMatchObject(
    status === 429 ? [{ msg: 'Rate limited', route: 'interactions' }] : [],
  );
  expect(JSON.stringify(logged)).not.toContain(INTERACTION_TOKEN_PREFIX);
  await expectToGoOn();
});

test('a 500 on an answer that did land makes no second move', async () => {
  const { alice, discord, message, revision, loggedErrors, expectToGoOn } = await begun();
  discord.failNext({ on: 'callback', status: 500, applied: true });
  await alice.press(message, /^First/);
  expect(await loggedErrors()).toMatchObject([{ err: { code: 40060 } }]);
  expect(revision()).toBe(1);
  await expectToGoOn();
});

test('a game whose first board never arrived comes back with /resume', async () => {
  const { bob, discord, loggedErrors } = await begun();
  discord.failNext({ on: 'callback', status: 404, code: 10003 });
  await expect(bob.command('bargain', { seed: 'lost post' })).rejects.toThrow();
  await loggedErrors();
  expect(textOf((await bob.command('resume')).message)).toContain('Seed: lost post');
});

test('a press made while the gateway is down is played when it resumes', async () => {
  const { alice, discord, message, revision, expectToGoOn } = await begun();
  discord.dropGateway();
  await alice.press(message, /^First/);
  expect(revision()).toBe(1);
  await expectToGoOn();
});

test("while another connection holds the write lock, the player hears in Discord's time", async () => {
  // With Discord's own deadline, so that the mock Discord refuses a late answer.
  const { alice, path, message, revision, takeErrors, expectToGoOn } = await begun({
    deadlineMs: 3000,
  });
  const other = new Sqlite(path).exec('begin immediate');
  // The second waits behind the first, so it is deferred, and told in a follow-up.
  const [first, second] = await Promise.all([
    alice.press(message, /^First/),
    alice.press(message, /^Defend/),
  ]);
  other.close();
  for (const reply of [first.message, await followUpOf(second)]) {
    expect([isPrivate(reply), reply.content]).toEqual([
      true,
      expect.stringMatching(/busy, so nothing was changed/),
    ]);
  }
  expect(takeErrors()).toMatchObject([
    { err: { code: 'SQLITE_BUSY' } },
    { err: { code: 'SQLITE_BUSY' } },
  ]);
  expect(revision()).toBe(0);
  await expectToGoOn();
});

test('on a full disk a move is refused whole, and is made once there is room', async () => {
  const { alice, bot, message, revision, takeErrors, expectToGoOn } = await begun();
  const sqlite = bot.services.db.$client;
  // SQLite's own page limit raises the error of a full disk. The trigger makes a move need a page.
  sqlite.exec(`create table ballast (bytes);
    create trigger grow after update on sessions begin insert into ballast values (zeroblob(99999)); end`);
  sqlite.pragma('max_page_count = 1');
  const { message: reply } = await alice.press(message, /^First/);
  expect([isPrivate(reply), reply.content]).toEqual([true, expect.stringMatching(/disk is full/)]);
  expect(takeErrors()).toMatchObject([{ err: { code: 'SQLITE_FULL' } }]);
  expect(revision()).toBe(0);

  sqlite.pragma('max_page_count = 100000');
  await expectToGoOn();
});

test.each([
  ['state', '{"cut off'],
  ['state', 'null'],
  ['state', '{}'],
  ['format', 99],
])('a game whose %s is %j affects no other, and can be put away', async (column, value) => {
  const { alice, bot, takeErrors, expectToGoOn } = await begun();
  const { message: broken } = await alice.command('bargain');
  bot.services.db.$client
    .prepare(`update sessions set ${column} = ? where game = 'bargain'`)
    .run(value);

  const { message: list } = await alice.command('resume');
  expect(listed(list)).toHaveLength(2);
  const { message: offer } = await alice.command('mydata');
  expect((await alice.press(offer, 'Export')).message.attachments).toHaveLength(1);
  await expectToGoOn();

  const { message: reply } = await alice.press(broken, /^Sign/);
  expect([isPrivate(reply), reply.content]).toEqual([
    true,
    expect.stringMatching(/cannot be read/),
  ]);
  expect(takeErrors()).toHaveLength(1);
  await alice.press(reply, 'Put it away');
  expect((await alice.command('resume')).message.content).toMatch(/no unfinished game/);
});

test.each([
  ['progress', 'turn 1 of 4, 0 hits'],
  ['summary', '{"cut off'],
  ['summary', '{"id":"no-such-message"}'],
  ['first_ending', '{"cut off'],
])('a game whose %s is %j breaks no list or export', async (column, value) => {
  const { alice, bot } = await begun();
  await finish(alice, (await alice.command('ishmael', { turns: 1 })).message);
  await alice.command('bargain');
  bot.services.db.$client
    .prepare(`update sessions set ${column} = ? where game = 'ishmael'`)
    .run(value);

  expect(listed((await alice.command('resume')).message)).toHaveLength(2);
  expect(listed((await alice.command('resume', { finished: true })).message)).toHaveLength(1);
  expect((await exportOf(alice)).games).toHaveLength(3);
});
