import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Commands, type Command } from './commands.ts';
import type { Timing } from './exchange.ts';
import { Gateway, type GatewaySettings } from './gateway.ts';
import { readUpload, refuse, respond } from './http.ts';
import { APPLICATION_ID } from './ids.ts';
import { Interactions, type Fault } from './interactions.ts';
import { acceptSockets, isLocal, listen } from './loopback.ts';
import type { Message } from './message.ts';
import { Messages, type Upload, type Watcher } from './messages.ts';
import { Refusal } from './refusal.ts';
import { User, type Place } from './user.ts';

export interface Payload {
  method: string;
  /** As in Discord's API reference: no version, no query. */
  path: string;
  body: unknown;
}

export interface Settings extends GatewaySettings, Timing {
  onPayload?: (payload: Payload) => void;
  onCommands?: () => void;
  onMessage?: Watcher;
}

const CALLBACK = /^POST \/interactions\/\d+\/([^/]+)\/callback$/;
const WEBHOOK = /^(?:POST|(GET|PATCH|DELETE)) \/webhooks\/\d+\/([^/]+)(\/messages\/@original)?$/;
const COMMANDS = new RegExp(
  `^(GET|PUT) /applications/${APPLICATION_ID}(?:/guilds/([^/]+))?/commands$`,
);
const MAX_GATEWAY_FRAME = 4096;

const madeUpToken = (): string =>
  [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');

/** Discord's gateway and REST API on 127.0.0.1, as far as a bot of slash commands needs them. */
export class StandIn {
  apiUrl = '';
  calls = 0;
  readonly token: string;
  /** All that was refused, left unanswered or too rich to draw, injected faults aside. */
  readonly violations: string[] = [];
  /** Every mention that would have notified someone, such as `@everyone`. */
  readonly pings: string[];
  readonly #commands = new Commands();
  readonly #messages: Messages;
  readonly #gateway: Gateway;
  readonly #interactions: Interactions;
  readonly #server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    void this.#serve(request, response);
  });
  readonly #closeServer: () => Promise<void>;

  private constructor(private readonly settings: Settings) {
    const { violations } = this;
    const messages = new Messages(violations, settings.onMessage);
    this.token = settings.token;
    this.pings = messages.pings;
    this.#messages = messages;
    this.#gateway = new Gateway(settings);
    this.#interactions = new Interactions(this.#gateway, { ...settings, messages, violations });
    this.#closeServer = acceptSockets(this.#server, MAX_GATEWAY_FRAME, (socket) =>
      this.#gateway.accept(socket),
    );
  }

  static async start({
    token = madeUpToken(),
    shards = 1,
    guilds = [],
    deadlineMs = 3000,
    deferredMs = 60_000,
    ...watchers
  }: Partial<Settings> = {}): Promise<StandIn> {
    const discord = new StandIn({ token, shards, guilds, deadlineMs, deferredMs, ...watchers });
    const host = await listen(discord.#server, 0);
    discord.apiUrl = `http://${host}/api`;
    discord.#gateway.url = `ws://${host}`;
    return discord;
  }

  user(who: { id: string; name: string }, place: Place = {}): User {
    return new User(who, place, this.#commands, (act) => this.#interactions.begin(act));
  }

  message(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  commands(guildId?: string): Command[] {
    return this.#commands.list(guildId);
  }

  setCommands(list: unknown, guildId?: string): void {
    this.#commands.replace(list, guildId);
    this.settings.onCommands?.();
  }

  /** Resolves when a bot has identified or resumed on every shard. */
  connected(): Promise<void> {
    return this.#gateway.connected();
  }

  repeatNextEvent(): void {
    this.#interactions.repeatNext = true;
  }

  failNext(fault: Fault): void {
    this.#interactions.faults.push(fault);
  }

  /** The default code is one that a client resumes from. */
  dropGateway(closeCode = 4000): void {
    this.#gateway.drop(closeCode);
  }

  async close(): Promise<void> {
    this.#interactions.close();
    await this.#closeServer();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '' } = request;
    const path = url.replace(/^\/api(\/v\d+)?|\?.*/g, '').replace('%40', '@');
    try {
      if (!isLocal(request)) throw new Refusal(403, 0, '403: Forbidden', true);
      this.calls++;
      const upload = await readUpload(request);
      if (upload.body !== undefined) this.settings.onPayload?.({ method, path, body: upload.body });
      respond(response, this.#route(`${method} ${path}`, upload, request.headers.authorization));
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(500, 0, String(error));
      if (!refusal.excused) {
        const route = path.replace(/^(\/(?:interactions|webhooks))\/\d+\/[^/]+/, '$1/…');
        this.violations.push(`${method} ${route}: ${refusal.code} ${refusal.message}`);
      }
      refuse(response, refusal);
    }
  }

  #route(call: string, upload: Upload, authorization: string | undefined): unknown {
    const [, callbackToken] = CALLBACK.exec(call) ?? [];
    if (callbackToken) {
      return this.#interactions.use<unknown>(callbackToken, 'callback', (it) =>
        it.callback(upload),
      );
    }
    const [, method, token, original] = WEBHOOK.exec(call) ?? [];
    if (token && Boolean(method) === Boolean(original)) {
      return this.#interactions.use(token, 'edit', (exchange) => {
        if (method === 'GET') return exchange.original();
        if (method === 'PATCH') return exchange.edit(upload);
        if (method === undefined) return exchange.followUp(upload);
        exchange.delete();
        return undefined;
      });
    }
    if (authorization !== `Bot ${this.token}`) throw new Refusal(401, 0, '401: Unauthorized');
    return this.#routeAsBot(call, upload.body);
  }

  #routeAsBot(call: string, body: unknown): unknown {
    const { shards, guilds } = this.settings;
    if (call === 'GET /gateway/bot') {
      const limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
      return { url: this.#gateway.url, shards, session_start_limit: limit };
    }
    if (call === 'GET /users/@me/guilds') return guilds.map((id) => ({ id, name: `Server ${id}` }));
    const [, method, guildId] = COMMANDS.exec(call) ?? [];
    if (!method) throw new Refusal(404, 0, '404: Not Found');
    if (guildId && !guilds.includes(guildId)) throw new Refusal(403, 50001, 'Missing Access');
    if (method === 'PUT') this.setCommands(body, guildId);
    return this.commands(guildId);
  }
}
