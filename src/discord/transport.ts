import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { getGlobalDispatcher, Response } from 'undici';

const TAKEN = new Response(null, { status: 204 });

/** As undici gives them: a name, its value, the next name and so on. */
const paired = (headers: Buffer[]): [string, string][] =>
  headers.flatMap((name, i) => (i % 2 === 0 ? [[String(name), String(headers[i + 1])]] : []));

/**
 * The answer to an interaction is nearly every call, and its response is an empty 204. discord.js
 * would wrap that in a stream, which keeps the whole answer in memory until the next full collection.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
  const { body, signal } = init;
  if (!url.endsWith('/callback') || typeof body !== 'string')
    return DefaultRestOptions.makeRequest(url, init);
  const { origin, pathname: path } = new URL(url);
  return new Promise((resolve, reject) => {
    let [status, headers] = [0, [] as Buffer[]];
    const chunks: Buffer[] = [];
    getGlobalDispatcher().dispatch(
      { origin, path, method: 'POST', headers: init.headers as Record<string, string>, body },
      {
        onConnect: (abort) => signal?.addEventListener('abort', () => abort()),
        onHeaders(...head) {
          [status, headers] = head;
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () =>
          resolve(
            status === TAKEN.status
              ? TAKEN
              : new Response(Buffer.concat(chunks), { status, headers: paired(headers) }),
          ),
        onError: reject,
      },
    );
  });
};
