import {
  DefaultRestOptions,
  DefaultUserAgent,
  type REST,
  type RESTOptions,
  type RouteLike,
} from 'discord.js';
import { getGlobalDispatcher, Response } from 'undici';
import { memoize } from '../engine/memoize.ts';

const NO_CONTENT = 204;

/** As undici gives them: a name, its value, the next name and so on. */
const paired = (headers: Buffer[]): [string, string][] =>
  headers.flatMap((name, i) => (i % 2 === 0 ? [[String(name), String(headers[i + 1])]] : []));

const apiOf = memoize(({ api, version, userAgentAppendix, timeout }: RESTOptions) => {
  const base = `${api}/v${version}`;
  const { origin, pathname } = new URL(base);
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': `${DefaultUserAgent} ${userAgentAppendix}`,
  };
  return { base, origin, pathname, headers, timeout };
}, 10);

/** Gives nothing for an empty success. */
function post({ options }: REST, route: RouteLike, body: object): Promise<Response | undefined> {
  const { origin, pathname, headers, timeout } = apiOf(options);
  return new Promise((resolve, reject) => {
    let [status, received] = [0, [] as Buffer[]];
    const chunks: Buffer[] = [];
    getGlobalDispatcher().dispatch(
      {
        origin,
        path: pathname + route,
        method: 'POST',
        headers,
        body: JSON.stringify(body),
        headersTimeout: timeout,
        bodyTimeout: timeout,
      },
      {
        onConnect: () => undefined,
        onHeaders(code, lines) {
          [status, received] = [code, lines];
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () =>
          resolve(
            status === NO_CONTENT
              ? undefined
              : new Response(Buffer.concat(chunks), { status, headers: paired(received) }),
          ),
        onError: reject,
      },
    );
  });
}

/** First tries that failed, by URL, until discord.js asks for them. */
const failed = new Map<string, Promise<Response | undefined>>();

/**
 * The answer to an interaction is nearly every call. It has no bucket to wait for and its response
 * is empty, so discord.js's queue, abort signal and stream would only add a tenth to a press.
 * If it fails, discord.js gets that failure as its own first try, and waits, retries or throws.
 */
export async function postAnswer(rest: REST, route: RouteLike, body: object): Promise<void> {
  const tried = post(rest, route, body);
  if (!(await tried.catch(() => true))) return;
  failed.set(apiOf(rest.options).base + route, tried);
  await rest.post(route, { body, auth: false });
}

export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const tried = failed.get(url);
  failed.delete(url);
  return (await tried) ?? DefaultRestOptions.makeRequest(url, init);
};
