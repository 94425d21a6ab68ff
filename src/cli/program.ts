import { createRequire } from 'node:module';
import { Command } from 'commander';
import { simulateCommand } from './simulate.ts';
import { GAMES } from '../games/registry.ts';

const { version, description } = createRequire(import.meta.url)('../../package.json') as {
  version: string;
  description: string;
};

const PLAYGROUND_FLAG = ['--playground', "use the playground's database"] as const;

// Each command loads its own code: discord.js and drizzle take longer than most take to run.
export const program = new Command('soulseed').description(description).version(version);

program
  .command('start')
  .description('run the bot, or the playground if DISCORD_TOKEN is not set (the default)')
  .action(async () => (await import('./start.ts')).start());

program
  .command('solve')
  .description('value Ishmael positions: JSON lines from standard input to standard output')
  .action(async () => (await import('./solve.ts')).solve());

const simulate = program.command('simulate').description('measure a game with simulated players');
for (const game of GAMES) simulate.addCommand(simulateCommand(game));

program
  .command('replay')
  .description('print a stored game, and check that its log leads to its stored state')
  .argument('[game...]', 'its number or share code; the latest game by default')
  .option('--all', 'check every stored game, and print none')
  .option(...PLAYGROUND_FLAG)
  .action(async (games: string[], flags: { all?: boolean; playground?: boolean }) =>
    (await import('./replay.ts')).replay(games, flags),
  );

program
  .command('backup')
  .description('copy the database, also while the bot runs')
  .argument('<file>', 'a new file')
  .option(...PLAYGROUND_FLAG)
  .action(async (file: string, flags: { playground?: boolean }) =>
    (await import('./backup.ts')).backup(file, flags),
  );
