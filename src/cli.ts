#!/usr/bin/env node
import { holdHeap } from './host/heap.ts';
import { errorCode, SetupError } from './host/setup-error.ts';

const words = process.argv.length > 2 ? process.argv.slice(2) : ['start'];
if (words[0] === 'start') holdHeap();
const { program } = await import('./cli/program.ts');
const { Refusal } = await import('./sessions/refusal.ts');

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync(words, { from: 'user' });
} catch (error) {
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(1);
}
