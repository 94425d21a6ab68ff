import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { Application } from './application.ts';
import { Commands, type Registered } from './commands.ts';
import { Emojis } from './emoji.ts';
import type { Timing } from './interaction.ts';
import { Waiting, type Delay, type Fault } from './faults.ts';
import { Gateway } from './gateway.ts';
import { APPLICATION_ID } from './ids.ts';
import { Interactions } from './interactions.ts';
import { acceptSockets, listen } from './loopback.ts';
import type { Message } from './message.ts';
import { Messages, type Watcher } from './messages.ts';
import { Posts } from './posts.ts';
import { RateLimits, type Rates } from './rate-limits.ts';
import { Rest, type BotCall, type Payload } from './rest.ts';
import { botRoutes } from './routes.ts';
import type { Server } from './server.ts';
import { Servers } from './servers.ts';
import { User, type Place, type Who } from './user.ts';

export interface Settings extends Timing {
  token: string;
  shards: number;
  /** The servers that the bot is in. */
  guilds: readonly string[];
  /** Off unless given. `{}` is the usual rates. */
  rateLimits?: Rates;
  onPayload?: (payload: Payload) => void;
  /** The application's emoji, where it has some already. */
  emoji?: Emojis;
  onCommands?: () => void;
  onMessage?: Watcher;
}

const MAX_GATEWAY_FRAME = 4096;

const madeUpToken = (): string =>
  [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');

/** Discord's gateway and REST API on 127.0.0.1, as far as a bot of slash commands needs them. */
export class MockDiscord {
  apiUrl = '';
  readonly token: string;
  /** All that was refused, left unanswered or too rich to draw, where the bot is to blame. */
  readonly violations: string[] = [];
  /** Every mention that would have notified someone, such as `@everyone`. */
  readonly pings: string[];
  readonly botCalls: BotCall[];
  readonly emoji: Emojis;
  readonly application = new Application();
  readonly #servers = new Servers();
  readonly #faults = new Waiting<Fault>();
  readonly #delays = new Waiting<Delay>();
  readonly #commands: Commands;
  readonly #messages: Messages;
  readonly #posts: Posts;
  readonly #gateway: Gateway;
  readonly #interactions: Interactions;
  readonly #rest: Rest;
  // Any other value is sent as a Keep-Alive hint, which a client cannot count on from Discord.
  readonly #http = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    void this.#rest.serve(request, response);
  });
  readonly #closeHttp: () => Promise<void>;

  private constructor(settings: Settings) {
    this.emoji = settings.emoji ?? new Emojis();
    const { violations, emoji, application } = this;
    const [servers, faults] = [this.#servers, this.#faults];
    const world = { ...settings, violations, emoji, application, servers, faults };
    for (const id of settings.guilds) servers.get(id).addBot();
    const commands = (this.#commands = new Commands(application, settings.onCommands));
    const messages = (this.#messages = new Messages(world));
    const posts = (this.#posts = new Posts(servers, messages, settings.now));
    const gateway = (this.#gateway = new Gateway(world));
    servers.watcher = (server, change) => gateway.announce(server, change);
    this.#interactions = new Interactions(gateway, { ...world, messages });
    this.#rest = new Rest({
      ...world,
      routes: botRoutes({ application, commands, emoji, gateway, messages, posts, servers }),
      interactions: this.#interactions,
      delays: this.#delays,
      limits: settings.rateLimits && new RateLimits(settings.rateLimits),
    });
    this.token = settings.token;
    this.pings = messages.pings;
    this.botCalls = this.#rest.botCalls;
    this.#closeHttp = acceptSockets(this.#http, MAX_GATEWAY_FRAME, (it) => gateway.accept(it));
  }

  static async start({
    token = madeUpToken(),
    shards = 1,
    guilds = [],
    deadlineMs = 3000,
    deferredMs = 60_000,
    acknowledgedMs = deferredMs,
    now = Date.now,
    ...others
  }: Partial<Settings> = {}): Promise<MockDiscord> {
    const discord = new MockDiscord({
      token,
      shards,
      guilds,
      deadlineMs,
      deferredMs,
      acknowledgedMs,
      now,
      ...others,
    });
    const host = await listen(discord.#http, 0);
    discord.apiUrl = `http://${host}/api`;
    discord.#gateway.url = `ws://${host}`;
    return discord;
  }

  /** REST calls of every kind so far. */
  get calls(): number {
    return this.#rest.calls;
  }

  /** The connections that those calls came on. */
  get connections(): number {
    return this.#rest.connections;
  }

  /** How many times a shard has identified. */
  get logins(): number {
    return this.#gateway.identifies;
  }

  /** As `GET /gateway/bot` gives it. Its fields can be set. */
  get sessionStartLimit(): Gateway['sessionStartLimit'] {
    return this.#gateway.sessionStartLimit;
  }

  user(who: Who, place: Place = {}): User {
    return new User(who, place, {
      commands: this.#commands,
      servers: this.#servers,
      messages: this.#messages,
      send: (act) => this.#interactions.begin(act),
    });
  }

  server(id: string): Server {
    return this.#servers.get(id);
  }

  message(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** As a moderator would. */
  deleteMessage(message: Message): void {
    this.#messages.delete(message);
  }

  /** What the bot has posted on its own, in one channel or in all, oldest first. */
  posts(channelId?: string): Message[] {
    return this.#posts.list(channelId);
  }

  commands(guildId?: string): Registered[] {
    return this.#commands.list(guildId);
  }

  setCommands(list: unknown, guildId?: string): void {
    this.#commands.replace(list, guildId);
  }

  /** Resolves when a bot has identified or resumed on every shard. */
  connected(): Promise<void> {
    return this.#gateway.connected();
  }

  /** Resolves when the bot has had every event so far, such as a change to a channel. */
  delivered(): Promise<void> {
    return this.#gateway.delivered();
  }

  repeatNextEvent(): void {
    this.#interactions.repeatNext = true;
  }

  /** The next event reaches the bot `ms` after the user acted. From 3000, its token is dead. */
  ageNextEvent(ms: number): void {
    this.#interactions.nextAgeMs = ms;
  }

  failNext(fault: Fault): void {
    this.#faults.add(fault);
  }

  delayNext(delay: Delay): void {
    this.#delays.add(delay);
  }

  clearFaults(): void {
    this.#delays.clear();
    this.#faults.clear();
  }

  /** The default code is one that a client resumes from. */
  dropGateway(closeCode = 4000): void {
    this.#gateway.drop(closeCode);
  }

  async close(): Promise<void> {
    this.#interactions.close();
    await this.#closeHttp();
  }
}
