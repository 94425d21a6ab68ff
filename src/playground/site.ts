import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { at } from '../core/lists.ts';
import { isLocal } from './stand-in/loopback.ts';

const PAGE = fileURLToPath(new URL('page', import.meta.url));
const TWEMOJI = join(dirname(createRequire(import.meta.url).resolve('@discordapp/twemoji')), 'svg');
const EMOJI_PATH = /^\/emoji\/([\da-f-]+\.svg)$/;

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

interface Asset {
  type: string;
  bytes: Uint8Array;
  cache?: string;
}

async function bundle(): Promise<Uint8Array> {
  const { outputFiles } = await build({
    // No extension: it is main.tsx in a checkout and main.js in a package.
    entryPoints: [join(PAGE, 'main')],
    bundle: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
  return at(outputFiles, 0).contents;
}

async function emoji(path: string): Promise<Asset | undefined> {
  const [, name] = EMOJI_PATH.exec(path) ?? [];
  const bytes = name && (await readFile(join(TWEMOJI, name)).catch(() => undefined));
  return bytes ? { type: 'image/svg+xml', bytes, cache: 'max-age=86400' } : undefined;
}

/** Serves the page and its emoji. It reads no request body. */
export async function buildSite(): Promise<RequestListener> {
  const file = async (name: string, type: string): Promise<Asset> => ({
    type: `${type}; charset=utf-8`,
    bytes: await readFile(join(PAGE, name)),
  });
  const assets = new Map<string, Asset>([
    ['/', await file('index.html', 'text/html')],
    ['/channel.css', await file('channel.css', 'text/css')],
    ['/message.css', await file('message.css', 'text/css')],
    ['/controls.css', await file('controls.css', 'text/css')],
    ['/main.js', { type: 'text/javascript; charset=utf-8', bytes: await bundle() }],
  ]);

  return (request, response) => {
    const refuse = (status: number, reason: string): void => {
      response.writeHead(status, { ...HEADERS, connection: 'close' }).end(reason);
    };
    const send = (asset: Asset | undefined): void => {
      if (!asset) refuse(404, 'Not found.');
      else {
        const { type, bytes, cache = 'no-store' } = asset;
        response.writeHead(200, { ...HEADERS, 'content-type': type, 'cache-control': cache });
        response.end(bytes);
      }
    };
    const path = (request.url ?? '').replace(/\?.*/, '');
    if (!isLocal(request)) refuse(403, 'The playground answers only at 127.0.0.1 or localhost.');
    else if (request.method !== 'GET' && request.method !== 'HEAD') refuse(405, 'Only GET.');
    else if (assets.has(path)) send(assets.get(path));
    else void emoji(path).then(send);
  };
}
