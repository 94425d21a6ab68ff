// Writes dist/site/: the playground's page, bundled, and the Twemoji that the games draw.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { SITE } from '../src/playground/site.ts';
import { TWEMOJI } from './support/drawing.ts';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const PAGE = join(SOURCE, 'playground/page');

/** Keycaps, regional letters and the page's icon, which the source does not spell out. */
const COMPUTED = /^(3\d-20e3|1f1[ef].|1f331)\.svg$/;

const CREDIT = `These images are Twemoji (https://github.com/discord/twemoji), unchanged.
Copyright Twitter, Inc. and other contributors.
Licensed under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/
`;

/** Only what changed, because a playground may be serving the file right now. */
function write(name: string, contents: Uint8Array): void {
  const path = join(SITE, name);
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function emojiFiles(): string[] {
  const source = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(tsx?|ftl)$/.test(name))
    .map((name) => readFileSync(join(SOURCE, name), 'utf8'));
  const used = new Set(source.join('').match(/\P{ASCII}/gu));
  const points = new Set([...used].map((character) => character.codePointAt(0)?.toString(16)));
  const isUsed = (file: string): boolean =>
    file
      .replace('.svg', '')
      .split('-')
      .every((point) => points.has(point));
  return readdirSync(TWEMOJI).filter((file) => COMPUTED.test(file) || isUsed(file));
}

const { outputFiles } = buildSync({
  entryPoints: [join(PAGE, 'main.tsx')],
  bundle: true,
  write: false,
  format: 'esm',
});
for (const { contents } of outputFiles) write('main.js', contents);
for (const name of readdirSync(PAGE).filter((file) => /\.(html|css)$/.test(file))) {
  write(name, readFileSync(join(PAGE, name)));
}
for (const name of emojiFiles()) write(`emoji/${name}`, readFileSync(join(TWEMOJI, name)));
write('emoji/CREDIT.txt', Buffer.from(CREDIT));
