import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/mock-discord/message.ts';
import {
  BOB,
  giveUp,
  labels,
  NOON,
  SERVER,
  startTestBot,
  deleteData,
  exportOf,
} from '../../support/bot.ts';
import { tempFolder } from '../../support/folders.ts';
import { challenged, HOUR, playOut } from './support.ts';

const everything = (rows) =>
  JSON.stringify(
    rows("select name from sqlite_master where type = 'table'").map(({ name }) =>
      rows(`select * from "${name}"`),
    ),
  );

test.each([
  ['lapses', ({ clock }) => (clock.time += 48 * HOUR)],
  ['is declined', ({ bob, press }) => press(bob, /^Call off/)],
  ['is withdrawn', ({ alice, press }) => press(alice, /^Call off/)],
  ["loses its challenger's data", ({ alice }) => deleteData(alice)],
  ["loses its opponent's data", ({ bob }) => deleteData(bob)],
])('a challenge keeps only the id of a stranger, until it %s', async (_, close) => {
  const table = await challenged();
  expect(everything(table.rows)).toContain(`"${BOB.id}"`);
  expect(everything(table.rows)).not.toContain(BOB.name);
  await close(table);
  expect(await table.shown()).not.toContain(BOB.id);
  expect(everything(table.rows)).not.toContain(`"${BOB.id}"`);
});

test("an export holds nothing of an open duel's seed or result", async () => {
  const { alice, bob, seat, rows } = await challenged({ opponent: BOB.id, turns: 2 });
  await playOut(alice, await seat(alice), /^Defend/);
  const [{ seed }] = rows('select seed from duels');
  for (const user of [alice, bob]) {
    const data = await exportOf(user);
    expect(data.duels).toMatchObject([{ opponent: BOB.id, seed: null, outcome: null }]);
    expect(JSON.stringify(data).toLowerCase()).not.toContain(seed.slice(-20));
  }
  await giveUp(bob, await seat(bob));
  expect((await exportOf(bob)).duels).toMatchObject([{ seed, outcome: 'challenger' }]);
});

test('after a deletion the other keeps the win, and the message loses the name', async () => {
  const { alice, bob, seat, shown, now, rows } = await challenged({ turns: 2 });
  await playOut(alice, await seat(alice), /^Defend/);
  await giveUp(bob, await seat(bob));
  await deleteData(bob);

  expect(await shown()).toMatch(/The winner is \*\*Alice[^]*a former player/);
  expect(JSON.stringify(now().embeds)).not.toContain('Bob');
  expect(labels(now())).toEqual(["Replay Alice's game"]);
  expect(textOf((await alice.command('stats')).message)).toContain('**a former player**: 1 won');

  await deleteData(alice);
  expect(await shown()).not.toContain('Alice');
  expect(rows('select * from duels')).toEqual([]);
});

test('deleting in the middle of a duel loses it, and the other plays on', async () => {
  const { alice, bob, seat, shown, stored } = await challenged({ turns: 2 });
  await playOut(alice, await seat(alice), /^Defend/);
  const his = await seat(bob);
  await deleteData(alice);
  expect(await shown()).toContain('The winner is **Bob**.\nThe other player has deleted');
  expect(stored(await playOut(bob, his, /^Defend/)).session.status).toBe('ended');
});

test('a challenge that nobody pressed loses the name too', async () => {
  const { alice, shown } = await challenged({});
  await deleteData(alice);
  expect(await shown()).toContain('called off by **a former player**');
});

test('the upgrade forgets those who were only ever challenged, and keeps real players', async () => {
  const path = join(tempFolder(), 'old.db');
  copyFileSync(new URL('../../fixtures/format-2.db', import.meta.url), path);
  const old = new Sqlite(path);
  const before = old.prepare('select id from players').pluck().all();
  const opponents = [
    ['501', 'lapsed'],
    ['502', null],
    ['503', 'declined'],
    ['504', 'declined'],
  ];
  for (const [id, outcome] of opponents) {
    old.prepare("insert into players (id, name) values (?, 'Named')").run(id);
    old.prepare("insert into nicknames values (?, ?, 'Nicknamed')").run(id, SERVER);
    old
      .prepare(
        `insert into duels (id, game, edition, seed, options, guild, challenger, opponent, expires_at, outcome)
         values (?, 'bargain', 2, ?, '{}', ?, ?, ?, ?, ?)`,
      )
      .run(Number(id), `duel ${id}`, SERVER, before[0], id, NOON + HOUR, outcome);
  }
  old.exec(`update players set language = 'ko' where id = '503';
    insert into poll_votes values ('504', '${SERVER}', '2026-12-23', 'defend')`);
  old.close();

  const { rows } = await startTestBot({ path });
  expect(rows('select id from players order by id').map(({ id }) => id)).toEqual(
    [...before, '503', '504'].sort(),
  );
  expect(rows("select player from nicknames where name = 'Nicknamed'")).toHaveLength(2);
  expect(rows('select opponent from duels where id < 600 order by id')).toEqual(
    [null, '502', '503', '504'].map((opponent) => ({ opponent })),
  );
});
