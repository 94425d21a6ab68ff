import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { hostPlayground } from '../../src/app/playground.ts';
import { tempFolder } from '../support/folders.ts';
import { ALICE } from './client.ts';

const DAY_MS = 86_400_000;

/** Presses Next day in a playground, and says how many days ahead that began. */
async function visit(databasePath) {
  const playground = await hostPlayground({ port: 0, databasePath, tiles: false });
  const socket = new WebSocket(playground.url);
  const { today } = JSON.parse((await once(socket, 'message'))[0]);
  socket.send(JSON.stringify({ ticket: 1, playerId: ALICE.id, action: { kind: 'next-day' } }));
  await once(socket, 'message');
  await playground.close();
  return Date.parse(today) / DAY_MS - Math.floor(Date.now() / DAY_MS);
}

test('the days that have passed outlast a restart, and go with the database', async () => {
  const path = join(tempFolder(), 'games.db');
  const daysAhead = [await visit(path), await visit(path)];
  rmSync(path);
  expect([...daysAhead, await visit(path)]).toEqual([0, 1, 0]);
});
