import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { launch, projectFile } from '../../bench/support/process.ts';
import { tempFolder } from './folders.ts';

export const SOULSEED = [projectFile('dist/cli.js')];

/** Starts `soulseed` in its own process and folder, with only these settings. */
export function soulseed(args, settings = {}, { cwd = tempFolder(), files = {} } = {}) {
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  const running = launch([...SOULSEED, ...args], cwd, settings);
  onTestFinished(() => running.child.kill('SIGKILL'));
  return running;
}

export async function ran(...how) {
  const running = soulseed(...how);
  const code = await running.exited;
  return { code, out: running.out, err: running.err };
}
