#!/usr/bin/env node
import { holdHeap } from './app/heap.ts';
import { errorCode, SetupError } from './app/setup-error.ts';

const words = process.argv.length > 2 ? process.argv.slice(2) : ['start'];
if (words[0] === 'start') holdHeap();
const { program } = await import('./cli/program.ts');
const { UserError } = await import('./sessions/user-error.ts');

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (!(error instanceof SetupError || error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(1);
}
