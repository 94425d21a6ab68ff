import { execFileSync } from 'node:child_process';

/** The command line and the worker threads run from dist/. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js']);
}
