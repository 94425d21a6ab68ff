import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that is removed when the benchmark exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'soulseed-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
