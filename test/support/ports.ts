import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';

async function listening() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

export async function takenPort() {
  const server = await listening();
  onTestFinished(() => server.close());
  return server.address().port;
}

export async function freePort() {
  const server = await listening();
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
