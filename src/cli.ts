#!/usr/bin/env node
import { errorCode, SetupError } from './app/setup-error.ts';
import { program } from './cli/program.ts';
import { UserError } from './sessions/user-error.ts';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
  process.exit();
});

try {
  const args = process.argv.length > 2 ? process.argv.slice(2) : ['start'];
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  if (!(error instanceof SetupError || error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(1);
}
