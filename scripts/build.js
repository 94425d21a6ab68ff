// Builds dist/, unless no source has changed since it last did. `npm start` runs this every time,
// because a TypeScript loader would cost the bot threads and memory.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const FOLDERS = ['src', 'scripts', 'art'];
const FILES = ['package.json', 'tsconfig.json', 'tsconfig.build.json'];
const STEPS = [
  ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'],
  ['--import', 'tsx', 'scripts/site.ts'],
  ['--import', 'tsx', 'scripts/tiles.ts'],
];
const STAMP = 'dist/.built';

function fingerprint() {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...FILES, ...inFolders.sort()]) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

if (process.argv.includes('--clean')) rmSync('dist', { recursive: true, force: true });

const sources = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  rmSync(STAMP, { force: true });
  // All to standard error: the output of `npm run -s cli` may be piped.
  for (const step of STEPS) execFileSync(process.execPath, step, { stdio: ['ignore', 2, 2] });
  chmodSync('dist/cli.js', 0o755);
  writeFileSync(STAMP, sources);
}
