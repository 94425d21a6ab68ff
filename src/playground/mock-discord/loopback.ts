import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type RawData, type WebSocket } from 'ws';

/** Resolves to the host and port. */
export async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/**
 * Any site the user visits can make their browser call 127.0.0.1. The Origin header gives such a
 * call away, and the Host header gives away a site that has pointed its own name here.
 */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    (origin === undefined || origin === `http://${host}`)
  );
}

/** Accepts local WebSockets on a server. The function returned closes them, and the server. */
export function acceptSockets(
  server: Server,
  maxPayload: number,
  onSocket: (socket: WebSocket) => void,
): () => Promise<void> {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  server.on('upgrade', (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      onSocket(socket);
    });
  });
  return async () => {
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    await closed;
  };
}

/** Undefined for a frame that is not JSON. */
export function readFrame(data: RawData): unknown {
  try {
    return JSON.parse((data as Buffer).toString());
  } catch {
    return undefined;
  }
}
