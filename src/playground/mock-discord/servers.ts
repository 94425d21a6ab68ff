import { ApiError } from './api-error.ts';
import { Server, type Change, type Channel, type Person } from './server.ts';

export const noAccess = (excused = true): ApiError =>
  new ApiError(403, 50001, 'Missing Access', excused);

export class Servers {
  /** Hears of changes in the servers that the bot is in. */
  watcher?: (server: Server, change: Change) => void;
  readonly #servers = new Map<string, Server>();
  readonly #byChannel = new Map<string, Server>();

  /** A server exists from its first mention, without the bot. */
  get(id: string): Server {
    const server = this.#servers.get(id) ?? new Server(id, this.#changed);
    this.#servers.set(id, server);
    return server;
  }

  joined(): Server[] {
    return [...this.#servers.values()].filter(({ hasBot }) => hasBot);
  }

  channel(id: string): Channel | undefined {
    return this.#byChannel.get(id)?.channels.get(id);
  }

  person(id: string): Person | undefined {
    for (const { members } of this.#servers.values()) if (members.has(id)) return members.get(id);
    return undefined;
  }

  readonly #changed = (server: Server, change: Change): void => {
    if (change.of === 'channel') this.#byChannel.set(change.channel.id, server);
    if (server.hasBot) this.watcher?.(server, change);
  };
}
