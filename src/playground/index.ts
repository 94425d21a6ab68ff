import { createServer } from 'node:http';
import { openChannel, type Calendar } from './channel.ts';
import { siteOf } from './site.ts';
import type { MockDiscord } from './mock-discord/index.ts';
import { acceptSockets, listen } from './mock-discord/loopback.ts';

const MAX_REQUEST_BYTES = 256 * 1024;

export interface Playground {
  url: string;
  /** For a bot to connect to. */
  discord: MockDiscord;
  now: () => number;
  close: () => Promise<void>;
}

/** Serves a page that looks like a Discord channel, in front of a mock Discord. */
export async function startPlayground({
  port,
  calendar = { daysAhead: 0 },
}: {
  port: number;
  calendar?: Calendar;
}): Promise<Playground> {
  const channel = await openChannel(calendar);
  const { discord, now, join } = channel;
  const server = createServer(siteOf(channel));
  const closeServer = acceptSockets(server, MAX_REQUEST_BYTES, join);
  const close = async (): Promise<void> => {
    await Promise.all([closeServer(), discord.close()]);
  };
  try {
    return { url: `http://${await listen(server, port)}`, discord, now, close };
  } catch (error) {
    await close();
    throw error;
  }
}
