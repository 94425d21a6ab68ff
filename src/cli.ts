#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { backup } from './cli/backup.ts';
import { replay } from './cli/replay.ts';
import { simulateCommand } from './cli/simulate.ts';
import { GAMES } from './games/registry.ts';
import { errorCode, SetupError } from './host/setup-error.ts';
import { Refusal } from './sessions/refusal.ts';

const { version, description } = createRequire(import.meta.url)('../package.json') as {
  version: string;
  description: string;
};

const PLAYGROUND_FLAG = ['--playground', "use the playground's database"] as const;

const program = new Command('soulseed').description(description).version(version);

program
  .command('start')
  .description('run the bot, or the playground if DISCORD_TOKEN is not set (the default)')
  // Loaded only now: discord.js takes longer to load than most other commands take to run.
  .action(async () => (await import('./cli/start.ts')).start());

program
  .command('solve')
  .description('value Ishmael positions: JSON lines from standard input to standard output')
  .action(async () => (await import('./cli/solve.ts')).solve());

const simulate = program.command('simulate').description('measure a game with simulated players');
for (const game of GAMES) {
  if (game.extras.simulation) simulate.addCommand(simulateCommand(game, game.extras.simulation));
}

program
  .command('replay')
  .description('print a stored game, and check that its log leads to its stored state')
  .argument('[game...]', 'its number or share code; the latest game by default')
  .option('--all', 'check every stored game, and print none')
  .option(...PLAYGROUND_FLAG)
  .action(replay);

program
  .command('backup')
  .description('copy the database, also while the bot runs')
  .argument('<file>', 'a new file')
  .option(...PLAYGROUND_FLAG)
  .action(backup);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
  process.exit();
});

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['start'], { from: 'user' });
} catch (error) {
  if (!(error instanceof SetupError || error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(1);
}
