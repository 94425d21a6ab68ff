import { DefaultRestOptions, type ResponseLike, type RESTOptions } from 'discord.js';
import { getGlobalDispatcher, Response } from 'undici';

/** All that discord.js reads of a success. */
const TAKEN = {
  status: 204,
  headers: { get: () => null, has: () => false },
  arrayBuffer: () => null,
} as unknown as ResponseLike;

/** As undici gives them: a name, its value, the next name and so on. */
const paired = (headers: Buffer[]): [string, string][] =>
  headers.flatMap((name, i) => (i % 2 === 0 ? [[String(name), String(headers[i + 1])]] : []));

/**
 * The answer to an interaction is nearly every call, and its response is an empty 204. discord.js
 * would wrap that in a stream, which keeps the whole answer in memory until the next full collection.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
  const { body } = init;
  if (!url.endsWith('/callback') || typeof body !== 'string')
    return DefaultRestOptions.makeRequest(url, init);
  const pathAt = url.indexOf('/', 'https://'.length);
  return new Promise((resolve, reject) => {
    let [status, headers] = [0, [] as Buffer[]];
    const chunks: Buffer[] = [];
    getGlobalDispatcher().dispatch(
      {
        origin: url.slice(0, pathAt),
        path: url.slice(pathAt),
        method: 'POST',
        headers: init.headers as Record<string, string>,
        body,
        headersTimeout: DefaultRestOptions.timeout,
        bodyTimeout: DefaultRestOptions.timeout,
      },
      {
        onConnect: () => undefined,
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
