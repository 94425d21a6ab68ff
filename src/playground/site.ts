import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Channel } from './channel.ts';
import { isLocal } from './mock-discord/loopback.ts';

/** Written by `scripts/site.ts`. */
export const SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));

const ASSET_PATH = /^\/(?:emoji\/)?[\w-]+\.(html|css|js|svg|png)$/;
const FILE_PATH = /^\/attachments\/(\d+)\//;
const EMOJI_PATH = /^\/emoji\/((?:-?1?[\da-f]{4}){1,10})\.svg$/;

const TYPES: Partial<Record<string, string>> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
  png: 'image/png',
};

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Only the games' own Twemoji are shipped. One that a player typed is drawn in the system's font. */
function systemEmoji(path: string): string | undefined {
  const points = EMOJI_PATH.exec(path)?.[1]?.match(/1?[\da-f]{4}/g);
  const text = points?.map((point) => `&#x${point};`).join('');
  return (
    text &&
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><text x="18" y="29" font-size="29" text-anchor="middle">${text}</text></svg>`
  );
}

/** Serves the page, its emoji and the channel's files. It reads no request body. */
export const siteOf =
  ({ discord, attachment }: Channel): RequestListener =>
  (request, response) => {
    const refuse = (status: number, reason: string): void => {
      response.writeHead(status, { ...HEADERS, connection: 'close' }).end(reason);
    };
    const asked = (request.url ?? '').replace(/\?.*/, '');
    const path = asked === '/' ? '/index.html' : asked;
    const file = attachment(FILE_PATH.exec(path)?.[1] ?? '');
    // Any file but a picture is a download, so that none can run as part of this site.
    const fileType = file?.content_type === TYPES.png ? TYPES.png : 'application/octet-stream';
    const type = file ? fileType : TYPES[ASSET_PATH.exec(path)?.[1] ?? ''];
    const send = (body: Buffer | string | undefined): void => {
      if (!body) refuse(404, asked === '/' ? 'The page is not built: npm run build' : 'Not found.');
      else {
        const cache = type?.startsWith('image') ? 'max-age=86400' : 'no-store';
        response.writeHead(200, { ...HEADERS, 'content-type': type, 'cache-control': cache });
        response.end(body);
      }
    };
    if (!isLocal(request)) refuse(403, 'The playground answers only at 127.0.0.1 or localhost.');
    else if (request.method !== 'GET' && request.method !== 'HEAD') refuse(405, 'Only GET.');
    else if (!type) refuse(404, 'Not found.');
    else if (file) send(file.bytes);
    else if (type === TYPES.png)
      send(discord.emoji.list().find(({ id }) => path === `/emoji/${id}.png`)?.bytes);
    else readFile(join(SITE, path)).then(send, () => send(systemEmoji(path)));
  };
