import { expect, test } from 'vitest';
import { ALICE, BOB, SERVER, startTestBot } from '../../support/bot.ts';

const DAY = 86_400_000;

async function settled() {
  const table = await startTestBot();
  const server = table.discord.server(SERVER);
  server.setMember({ ...ALICE, nick: 'Ahab', permissions: ['ManageGuild'] });
  await table.alice.command('setup', { private: true });
  await table.alice.command('ishmael');
  await table.alice.press(
    (await table.alice.command('mod', { member: BOB.id })).message,
    'Bar this member',
  );
  return {
    ...table,
    server,
    held: () =>
      ['servers', 'nicknames', 'bars', 'mod_actions', 'sessions'].map(
        (name) => table.rows(`select * from ${name}`).length,
      ),
    async wait(days) {
      await table.discord.delivered();
      await table.current().jobs.removals.wake();
      table.clock.time += days * DAY;
      await table.current().jobs.removals.wake();
    },
  };
}

const ALL = [1, 1, 1, 1, 1];
const GAMES_ALONE = [0, 0, 0, 0, 1];

test("30 days after a removal the server's settings and nicknames go, and players keep their games", async () => {
  const { server, held, wait } = await settled();
  server.removeBot();
  await wait(29);
  expect(held()).toEqual(ALL);
  await wait(1);
  expect(held()).toEqual(GAMES_ALONE);
});

test('a removal while the bot was stopped is found at the next start', async () => {
  const { server, held, wait, current, restart } = await settled();
  await current().stop();
  server.removeBot();
  await restart();
  await wait(30);
  expect(held()).toEqual(GAMES_ALONE);
});

test('a return within 30 days loses nothing, and a later removal counts afresh', async () => {
  const { server, held, wait } = await settled();
  server.removeBot();
  await wait(20);
  server.addBot();
  await wait(20);
  server.removeBot();
  await wait(20);
  expect(held()).toEqual(ALL);
});

test('an outage is no removal', async () => {
  const { server, held, wait } = await settled();
  server.available = false;
  await wait(40);
  expect(held()).toEqual(ALL);
});

test('a server that added only the commands keeps its data for as long as it uses them', async () => {
  const { server, alice, held, wait } = await settled();
  server.removeBot();
  await wait(20);
  await alice.command('help');
  await wait(29);
  expect(held()).toEqual(ALL);
  await wait(1);
  expect(held()).toEqual(GAMES_ALONE);
});

test("a nickname that a player's own install brought goes after 30 days, without a restart", async () => {
  const { discord, rows, wait } = await settled();
  const visitor = discord.user({ ...BOB, nick: 'Pip' }, { guildId: '9003', userInstall: true });
  const nicknames = () => rows("select name from nicknames where guild = '9003'");
  await visitor.command('ishmael');
  await wait(20);
  await visitor.command('help');
  expect(nicknames()).toEqual([{ name: 'Pip' }]);
  await wait(10);
  expect(nicknames()).toEqual([]);
});
