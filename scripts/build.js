// Compiles src/ into dist/. It is also the `prepare` step, which makes an install from git work.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import process from 'node:process';

const TSC = 'node_modules/typescript/bin/tsc';

// After `npm ci --omit=dev` there is no compiler, and `npm start` runs from source without one.
if (existsSync(TSC) || !['ci', 'install'].includes(process.env.npm_command)) {
  rmSync('dist', { recursive: true, force: true });
  execFileSync(process.execPath, [TSC, '-p', 'tsconfig.build.json', '--noCheck'], {
    stdio: 'inherit',
  });
  cpSync('src', 'dist', { recursive: true, filter: (path) => !/\.tsx?$/.test(path) });
}
