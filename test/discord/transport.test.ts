import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/discord/client.ts';
import { postAnswer } from '../../src/discord/transport.ts';
import { listen } from '../../src/playground/mock-discord/loopback.ts';

const ROUTE = Routes.interactionCallback('1', 'token');
const BODY = { type: 7, data: { content: '花札 🎴' } };

/** Meets each request with the next of `replies`, and then with a 204. */
async function served(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    (replies.shift() ?? (() => response.writeHead(204).end()))(response);
  });
  const client = createClient(`http://${await listen(server, 0)}/api`);
  onTestFinished(async () => {
    await client.destroy();
    server.close().closeAllConnections();
  });
  return { rest: client.rest, requests };
}

test('an answer is the very request that discord.js would make', async () => {
  const { rest, requests } = await served();
  await postAnswer(rest, ROUTE, BODY);
  await rest.post(ROUTE, { body: BODY, auth: false });
  expect(requests).toHaveLength(2);
  expect(requests[0]).toEqual(requests[1]);
  expect(requests[0].headers['user-agent']).toMatch(/^DiscordBot \(\S+, \S+\)/);
});

test('an answer whose connection is reset is sent again', async () => {
  const { rest, requests } = await served((response) => response.socket.resetAndDestroy());
  await postAnswer(rest, ROUTE, BODY);
  expect(requests.map(({ body }) => JSON.parse(body))).toEqual([BODY, BODY]);
});

test('a refused answer is not sent again, and its refusal is not met twice', async () => {
  const { rest, requests } = await served((response) =>
    response
      .writeHead(400, { 'content-type': 'application/json' })
      .end(JSON.stringify({ code: 50035, message: 'Invalid Form Body' })),
  );
  await expect(postAnswer(rest, ROUTE, BODY)).rejects.toMatchObject({ code: 50035 });
  expect(requests).toHaveLength(1);
  await rest.post(ROUTE, { body: BODY, auth: false });
  expect(requests).toHaveLength(2);
});
