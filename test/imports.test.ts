import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/ from '(\.[^']+\.tsx?)'/g)].map(([, path]) =>
    join(dirname(file), path),
  );

test('no file imports itself by way of others, even for a type', () => {
  const cycles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file]);
      done.add(file);
    }
  };
  const files = readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  for (const name of files) visit(join('src', name), []);
  expect(done.size).toBe(files.length);
  expect(cycles).toEqual([]);
});
