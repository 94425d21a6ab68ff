// Compiles src/ into dist/, file for file. It takes a moment, so `npm start` runs it every time:
// a TypeScript loader would cost the bot threads and memory.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';

if (process.argv.includes('--clean')) rmSync('dist', { recursive: true, force: true });

const { outputFiles } = await build({
  entryPoints: ['ts', 'tsx', 'html', 'css'].map((extension) => `src/**/*.${extension}`),
  outdir: 'dist',
  write: false,
  loader: { '.html': 'copy', '.css': 'copy' },
  format: 'esm',
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  // Bundling is on only so that the plugin sees each import. It leaves them all outside.
  bundle: true,
  plugins: [
    {
      name: 'compiled-imports',
      setup: (hooks) =>
        hooks.onResolve({ filter: /./ }, ({ kind, path }) =>
          kind === 'entry-point' ? null : { path: path.replace(/\.tsx?$/, '.js'), external: true },
        ),
    },
  ],
});

// Only what changed, because another command may be loading these files right now.
for (const { path, contents, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path).equals(contents)) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
