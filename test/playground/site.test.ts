import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/index.ts';

let playground;
beforeAll(async () => {
  playground = await startPlayground({ port: 0 });
});
afterAll(() => playground.close());

// Not fetch, which would tidy the path and overrule the Host header.
async function ask(url, options, body) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), 'response');
  return response.resume();
}

test('the page, its script and its emoji are served under a content security policy', async () => {
  for (const path of ['/?a=1', '/main.js', '/channel.css', '/emoji/1f331.svg']) {
    const { statusCode, headers } = await ask(playground.url, { path });
    expect(statusCode).toBe(200);
    expect(headers['content-security-policy']).toContain("default-src 'self'");
  }
});

test.each([
  '/emoji/../../package.json',
  '/emoji/..%2f..%2fpackage.json',
  '/emoji/0.svg',
  '/app.tsx',
])('%s is not found', async (path) =>
  expect((await ask(playground.url, { path })).statusCode).toBe(404),
);

describe.each([
  ['the page', () => playground.url],
  ['the mock Discord', () => playground.discord.apiUrl],
])('%s', (_, url) => {
  test.each([{ host: 'other.example' }, { origin: 'http://other.example' }, { origin: 'null' }])(
    'refuses %j',
    async (headers) => {
      expect((await ask(url(), { headers })).statusCode).toBe(403);
      await expect(once(new WebSocket(url(), { headers }), 'open')).rejects.toThrow('401');
    },
  );
});

test('the page takes no uploads, and the mock Discord none over 10 MiB', async () => {
  const post = { method: 'POST', headers: { connection: 'keep-alive' } };
  expect((await ask(playground.url, post)).statusCode).toBe(405);
  const body = Buffer.alloc(10 * 1024 * 1024 + 1);
  expect((await ask(playground.discord.apiUrl, post, body)).statusCode).toBe(413);
});

const press = { kind: 'press', customId: 'a', message: { id: '1' } };
test.each([
  ['not JSON', '{', 1008],
  [
    'half a message',
    JSON.stringify({ ticket: 1, playerId: '700000000000000001', action: press }),
    1008,
  ],
  ['too long', 'x'.repeat(300_000), 1009],
])('a request that is %s closes its socket', async (_, frame, code) => {
  const socket = new WebSocket(playground.url);
  await once(socket, 'open');
  socket.send(frame);
  expect((await once(socket, 'close'))[0]).toBe(code);
});

test('a taken port is reported', async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
