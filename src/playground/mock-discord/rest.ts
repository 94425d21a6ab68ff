import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorFor, type Delay, type Fault, type Waiting } from './faults.ts';
import { readUpload, refuse, respond } from './http.ts';
import type { Interactions } from './interactions.ts';
import { isLocal } from './loopback.ts';
import type { Upload } from './attachments.ts';
import type { Headers, RateLimits } from './rate-limits.ts';
import { ApiError } from './api-error.ts';
import type { Route } from './routes.ts';

export interface Payload {
  method: string;
  /** As in Discord's API reference: no version, no query. */
  path: string;
  body: unknown;
}

/** A call with the bot's token, such as `POST /channels/1/messages`, and how it ended. */
export interface BotCall {
  call: string;
  status: number;
  code?: number;
}

interface Parts {
  token: string;
  now: () => number;
  routes: Route[];
  interactions: Interactions;
  faults: Waiting<Fault>;
  delays: Waiting<Delay>;
  limits: RateLimits | undefined;
  violations: string[];
  onPayload?: ((payload: Payload) => void) | undefined;
}

interface Request {
  call: string;
  query: string;
  upload: Upload;
  /** Of the response. */
  headers: Headers;
}

const CALLBACK = /^POST \/interactions\/\d+\/([^/]+)\/callback$/;
const WEBHOOK = /^(?:POST|(GET|PATCH|DELETE)) \/webhooks\/\d+\/([^/]+)(?:\/messages\/([^/]+))?$/;
const INTERACTION_TOKEN = /^(\/(?:interactions|webhooks))\/\d+\/[^/]+/;

/** Takes each REST call to the part that answers it, and notes what was refused. */
export class Rest {
  calls = 0;
  connections = 0;
  readonly #seen = new WeakSet<Socket>();
  readonly botCalls: BotCall[] = [];

  constructor(private readonly parts: Parts) {}

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '' } = incoming;
    const [address = '', query = ''] = url.split('?');
    const path = address.replace(/^\/api(\/v\d+)?/, '').replace('%40', '@');
    const call = `${method} ${path}`;
    const asBot = !INTERACTION_TOKEN.test(path);
    const headers: Headers = { date: new Date(this.parts.now()).toUTCString() };
    try {
      if (!isLocal(incoming)) throw new ApiError(403, 0, '403: Forbidden', true);
      this.calls++;
      if (!this.#seen.has(incoming.socket)) this.connections++;
      this.#seen.add(incoming.socket);
      const upload = await readUpload(incoming);
      if (upload.body !== undefined) this.parts.onPayload?.({ method, path, body: upload.body });
      const delay = this.parts.delays.take(call);
      if (delay) await sleep(delay.ms, undefined, { ref: false });
      const request = { call, query, upload, headers };
      const json = asBot
        ? this.#asBot(request, incoming.headers.authorization)
        : this.#asInteraction(request);
      respond(response, json, headers);
      if (asBot) this.botCalls.push({ call, status: response.statusCode });
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(500, 0, String(error));
      const { status, code, message, excused } = refusal;
      if (asBot) this.botCalls.push({ call, status, code });
      if (!excused) {
        const route = path.replace(INTERACTION_TOKEN, '$1/…');
        this.parts.violations.push(`${method} ${route}: ${code} ${message}`);
      }
      refuse(response, refusal, headers);
    }
  }

  /** These calls are outside the global rate limit. */
  #asInteraction({ call, query, upload, headers }: Request): unknown {
    const { interactions, limits } = this.parts;
    const [, callbackToken] = CALLBACK.exec(call) ?? [];
    if (callbackToken) {
      return interactions.use(callbackToken, 'callback', (interaction) => {
        interaction.callback(upload);
        return query.includes('with_response=true') ? interaction.receipt() : undefined;
      });
    }
    const [, method, token, id = ''] = WEBHOOK.exec(call) ?? [];
    if (!token || Boolean(method) !== Boolean(id)) throw new ApiError(404, 0, '404: Not Found');
    limits?.spend('webhook', token, headers);
    return interactions.use(token, 'edit', (interaction) => {
      if (method === 'GET') return interaction.message(id);
      if (method === 'PATCH') return interaction.edit(id, upload);
      if (method === undefined) return interaction.followUp(upload);
      interaction.delete(id);
      return undefined;
    });
  }

  #asBot({ call, query, upload, headers }: Request, authorization: string | undefined): unknown {
    const { token, routes, limits, faults } = this.parts;
    if (authorization !== `Bot ${token}`) throw new ApiError(401, 0, '401: Unauthorized');
    const route = routes.find(({ pattern }) => pattern.test(call));
    if (!route) throw new ApiError(404, 0, '404: Not Found');
    const [, first = '', second = ''] = route.pattern.exec(call) ?? [];
    limits?.spend('global', '', headers);
    if (route.bucket) limits?.spend(route.bucket, route.bucket === 'emoji' ? '' : first, headers);
    const answer = (): unknown =>
      route.answer({ ...upload, ids: [first, second], query: new URLSearchParams(query) });
    const fault = faults.take(call);
    if (!fault) return answer();
    if (fault.applied) answer();
    throw errorFor(fault);
  }
}
