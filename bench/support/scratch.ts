import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'soulseed-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A folder that is removed when the benchmark exits. */
export const scratchFolder = (): string => mkdtempSync(join(root, 'run-'));
