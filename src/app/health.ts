import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Status, type Client } from 'discord.js';

/** 200 while every shard is connected, else 503. `client.isReady()` stays true on a dead gateway. */
export async function serveHealth(client: Client, port: number): Promise<Server> {
  const server = createServer((_, response) => {
    const shards = client.ws.shards.map(({ status }) => status);
    const ok = shards.length > 0 && shards.every((status) => status === Status.Ready);
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ ok, shards: shards.map((status) => Status[status]) }));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
