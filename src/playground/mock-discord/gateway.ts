import { EventEmitter, once } from 'node:events';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { eventFor, guildCreate } from './guild-events.ts';
import { APPLICATION_ID, BOT, snowflake } from './ids.ts';
import { readFrame } from './loopback.ts';
import { Recent } from './recent.ts';
import type { Change, Server } from './server.ts';
import type { Servers } from './servers.ts';

const Op = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  presence: 3,
  resume: 6,
  invalid: 9,
  hello: 10,
  ack: 11,
} as const;

const GUILDS_INTENT = 1;

const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.heartbeat, Op.presence]) }),
  z.object({
    op: z.literal(Op.identify),
    d: z.object({
      token: z.string(),
      intents: z.int(),
      shard: z.tuple([z.int(), z.int()]).default([0, 1]),
    }),
  }),
  z.object({
    op: z.literal(Op.resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

interface Session {
  id: string;
  socket: WebSocket;
  hearsOfGuilds: boolean;
  sequence: number;
  /** By sequence number, for a client that resumes. */
  sent: Recent<string>;
}

interface GatewaySettings {
  token: string;
  shards: number;
  servers: Servers;
}

export class Gateway {
  url = '';
  identifies = 0;
  /** It does not count down, so that a benchmark can log in as often as it likes. */
  readonly sessionStartLimit = {
    total: 1000,
    remaining: 1000,
    reset_after: 86_400_000,
    max_concurrency: 16,
  };
  readonly #sessions = new Map<number, Session>();
  readonly #events = new EventEmitter();

  constructor(private readonly settings: GatewaySettings) {}

  /** The answer to `GET /gateway/bot`. */
  directions(): object {
    return {
      url: this.url,
      shards: this.settings.shards,
      session_start_limit: this.sessionStartLimit,
    };
  }

  accept(socket: WebSocket): void {
    socket.on('message', (data) => this.#receive(socket, readFrame(data)));
    socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: 41_250 } }));
  }

  async connected(): Promise<void> {
    const open = (): number =>
      [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN).length;
    while (open() < this.settings.shards) await once(this.#events, 'session');
  }

  /** An event for a shard that no bot has identified on is lost, as on Discord. */
  interact(guildId: string | undefined, interaction: object): void {
    const session = this.#sessions.get(this.#shardOf(guildId));
    if (session) dispatch(session, 'INTERACTION_CREATE', interaction);
  }

  announce(server: Server, change: Change): void {
    const session = this.#sessions.get(this.#shardOf(server.id));
    if (session?.hearsOfGuilds) dispatch(session, ...eventFor(server, change));
  }

  /** A client answers a ping only after reading all that was sent before it. */
  async delivered(): Promise<void> {
    for (const { socket } of this.#sessions.values()) {
      if (socket.readyState !== socket.OPEN) continue;
      socket.ping();
      await once(socket, 'pong');
    }
  }

  drop(closeCode: number): void {
    for (const { socket } of this.#sessions.values()) socket.close(closeCode);
  }

  #shardOf(guildId = '0'): number {
    const { shards } = this.settings;
    return shards === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shards));
  }

  #receive(socket: WebSocket, json: unknown): void {
    const { data } = frame.safeParse(json);
    if (!data) socket.close(4002, 'Decode error');
    else if (data.op === Op.heartbeat) socket.send(JSON.stringify({ op: Op.ack }));
    else if (!('d' in data)) return;
    else if (data.d.token !== this.settings.token) socket.close(4004, 'Authentication failed');
    else if (data.op === Op.identify) this.#identify(socket, data.d.intents, ...data.d.shard);
    else this.#resume(socket, data.d.session_id, data.d.seq);
  }

  #identify(socket: WebSocket, intents: number, shard: number, count: number): void {
    this.identifies++;
    const { shards, servers } = this.settings;
    if (count !== shards || shard < 0 || shard >= count) {
      socket.close(count < shards ? 4011 : 4010, `The mock Discord has ${shards} shards`);
      return;
    }
    const hearsOfGuilds = (intents & GUILDS_INTENT) !== 0;
    const guilds = servers.joined().filter(({ id }) => this.#shardOf(id) === shard);
    const session = {
      id: snowflake(),
      socket,
      hearsOfGuilds,
      sequence: 0,
      sent: new Recent<string>(500),
    };
    this.#sessions.set(shard, session);
    dispatch(session, 'READY', {
      v: 10,
      user: BOT,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, count],
      application: { id: APPLICATION_ID, flags: 0 },
    });
    if (hearsOfGuilds) for (const server of guilds) dispatch(session, ...guildCreate(server));
    this.#events.emit('session');
  }

  #resume(socket: WebSocket, sessionId: string, seen: number): void {
    const session = [...this.#sessions.values()].find(({ id }) => id === sessionId);
    if (!session?.sent.get(String(seen))) {
      socket.send(JSON.stringify({ op: Op.invalid, d: false }));
      return;
    }
    session.socket = socket;
    for (let next = seen + 1; next <= session.sequence; next++) {
      socket.send(session.sent.get(String(next)) ?? '');
    }
    dispatch(session, 'RESUMED', {});
    this.#events.emit('session');
  }
}

function dispatch(session: Session, t: string, d: object): void {
  const s = ++session.sequence;
  const event = JSON.stringify({ op: Op.dispatch, t, s, d });
  session.sent.set(String(s), event);
  if (session.socket.readyState === session.socket.OPEN) session.socket.send(event);
}
