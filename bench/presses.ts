// Presses a second beside a bot that does no work, and then memory. See README.md in this folder.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openDatabase } from '../src/db/database.ts';
import { BUILT_TILES, readPictures } from '../src/discord/emoji/pictures.ts';
import { at, median, range } from '../src/engine/lists.ts';
import { GAMES } from '../src/games/registry.ts';
import { Emojis } from '../src/playground/mock-discord/emoji.ts';
import { MockDiscord } from '../src/playground/mock-discord/index.ts';
import { storeHistory } from './support/history.ts';
import { Load, SHIKON_SEEDS, type Round } from './support/load.ts';
import { isOver } from './support/player.ts';
import { launchBot, projectFile, type Launched } from './support/process.ts';
import { scratchFolder } from './support/scratch.ts';

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    'memory-presses': { type: 'string', default: '30000' },
    'default-heap': { type: 'boolean' },
    history: { type: 'boolean' },
    profile: { type: 'string' },
  },
});

const ROUND_MS = 3000;
const GAME_IDS = GAMES.map(({ id }) => id);

// Uploaded already, as at any start but the first, so that boards are drawn in tiles.
const emoji = new Emojis();
for (const { name } of [...(await readPictures(BUILT_TILES)).values()].flat()) emoji.add(name);

interface Running {
  discord: MockDiscord;
  bot: Launched;
}

async function start(args: string[], folder = scratchFolder()): Promise<Running> {
  const discord = await MockDiscord.start({ emoji, deadlineMs: 30_000 });
  const bot = await launchBot(args, folder, discord);
  process.on('exit', () => bot.child.kill('SIGKILL'));
  return { discord, bot };
}

async function stop({ discord, bot }: Running): Promise<void> {
  bot.child.kill();
  await bot.exited;
  await discord.close();
  if (discord.violations.length > 0)
    throw new Error(`Discord would refuse: ${at(discord.violations, 0)}`);
}

async function startSoulseed(folder?: string): Promise<Running> {
  const profiling = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(flags.profile)}`] : [];
  // As `npm start` and the recipes launch it.
  const heap = flags['default-heap'] ? [] : ['--max-old-space-size=512'];
  const running = await start([...heap, ...profiling, projectFile('dist/cli.js')], folder);
  const user = running.discord.user({ id: '1', name: 'Simulated' });
  for (const i of range(SHIKON_SEEDS)) await user.command('shikon', { seed: `load ${i}` });
  return running;
}

/** The median by size of the boards in one round, so that the idle bot sends as much. */
async function medianBoard(load: Load): Promise<string> {
  const boards: string[] = [];
  await load.run(
    (_, ms) => ms > ROUND_MS,
    (board) => {
      const { content, embeds, components } = board;
      if (!isOver(board)) boards.push(JSON.stringify({ content, embeds, components }));
    },
  );
  boards.sort((a, b) => a.length - b.length);
  return at(boards, boards.length >> 1);
}

function millionGames(): string {
  const folder = scratchFolder();
  const db = openDatabase(join(folder, 'data/soulseed.db'));
  storeHistory(db, 0, 1_000_000);
  db.$client.close();
  // Or the first rounds would share the disk with the writing of this file.
  execFileSync('sync');
  return folder;
}

/** A row for each bot, the idle one first. */
async function speedsAt(game: string, real: Running, full: Running | undefined): Promise<object[]> {
  const load = new Load(real.discord, [game]);
  const idle = await start([projectFile('bench/idle-bot.js'), await medianBoard(load)]);
  idle.discord.setCommands(real.discord.commands());
  const bots = [
    { name: 'idle', load: new Load(idle.discord, [game]) },
    { name: 'Soulseed', load },
    ...(full ? [{ name: 'with a million games', load: new Load(full.discord, [game]) }] : []),
  ].map((bot) => ({ ...bot, rounds: [] as Round[] }));

  // In turns, so that a slow spell of the machine falls on all alike. Round 0 warms up.
  for (const round of range(Number(flags.rounds) + 1)) {
    for (const { load, rounds } of bots) {
      const measured = await load.run((_, ms) => ms > ROUND_MS);
      if (round > 0) rounds.push(measured);
    }
  }
  await stop(idle);

  const speeds = bots.map(({ rounds }) => rounds.map(({ perSecond }) => Math.round(perSecond)));
  const speed = (i: number): number => median(at(speeds, i)) ?? NaN;
  return bots.map(({ name, rounds }, i) => ({
    game,
    bot: name,
    'presses a second': speed(i),
    range: `${Math.min(...at(speeds, i))} to ${Math.max(...at(speeds, i))}`,
    'of idle': (speed(i) / speed(0)).toFixed(2),
    'calls a press': Math.max(...rounds.map((it) => it.callsPerPress)).toFixed(2),
  }));
}

async function measureSpeed(): Promise<void> {
  const full = flags.history ? await startSoulseed(millionGames()) : undefined;
  const real = await startSoulseed();
  const rows = [];
  for (const game of GAME_IDS) rows.push(...(await speedsAt(game, real, full)));
  console.table(rows);
  await stop(real);
  if (full) await stop(full);
}

async function measureMemory(total: number): Promise<void> {
  const real = await startSoulseed();
  const load = new Load(real.discord, GAME_IDS, 10);
  const rows = [];
  for (let presses = 0; presses < total;) {
    presses += (await load.run((made) => made >= total / 10)).presses;
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(real.bot.child.pid)]);
    rows.push({
      presses,
      'games started': load.gamesStarted,
      'resident MB': Math.round(Number(kilobytes) / 1024),
    });
  }
  console.table(rows);
  await stop(real);
}

if (Number(flags.rounds) > 0) await measureSpeed();
if (Number(flags['memory-presses']) > 0) await measureMemory(Number(flags['memory-presses']));
