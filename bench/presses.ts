import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { at, median, range } from '../src/core/lists.ts';
import { GAMES } from '../src/games/registry.ts';
import { StandIn } from '../src/playground/stand-in/index.ts';
import { openDatabase } from '../src/sessions/storage/database.ts';
import { storeHistory } from './support/history.ts';
import { drive, SHIKON_SEEDS, type Loaded } from './support/load.ts';
import { launchBot, projectFile, type Launched } from './support/process.ts';
import { scratchFolder } from './support/scratch.ts';

const { values: flags } = parseArgs({ options: { quick: { type: 'boolean' } } });

const ROUNDS = flags.quick ? 1 : 5;
const ROUND_MS = 4000;
const BOT = [projectFile('dist/cli.js')];

interface Rig {
  discord: StandIn;
  bot: Launched;
}

async function rig(args: string[], folder = scratchFolder()): Promise<Rig> {
  const discord = await StandIn.start();
  const bot = await launchBot(args, folder, discord);
  process.on('exit', () => bot.child.kill('SIGKILL'));
  return { discord, bot };
}

async function realBot(folder?: string): Promise<Rig> {
  const real = await rig(BOT, folder);
  const user = real.discord.user({ id: '1', name: 'Simulated' });
  for (const i of range(SHIKON_SEEDS)) await user.command('shikon', { seed: `load ${i}` });
  return real;
}

/** Its fixed screen is a real Ishmael board, so both bots send messages of one size. */
async function baseline(style: 'idle' | 'defer', real: Rig): Promise<Rig> {
  const user = real.discord.user({ id: '1', name: 'Simulated' });
  const { message: opening } = await user.command('ishmael', { seed: 'baseline' });
  const { content, embeds, components } = (await user.press(opening, /Defend/)).message;
  const screen = JSON.stringify({ content, embeds, components });
  const made = await rig([projectFile('bench/baseline-bot.js'), style, screen]);
  made.discord.setCommands(real.discord.commands());
  return made;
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

async function speeds(): Promise<void> {
  const full = flags.quick ? undefined : await realBot(millionGames());
  const real = await realBot();
  const runs = [
    { name: 'Idle bot', on: await baseline('idle', real), game: 'ishmael' },
    { name: 'Defer and edit', on: await baseline('defer', real), game: 'ishmael' },
    ...GAMES.flatMap(({ id, title }) => [
      { name: title, on: real, game: id },
      ...(full ? [{ name: `${title}, a million games`, on: full, game: id }] : []),
    ]),
  ].map((run) => ({ ...run, rounds: [] as Loaded[] }));

  // In turns, so that a slow spell of the machine falls on all alike. Round 0 warms up.
  for (const round of range(ROUNDS + 1)) {
    for (const { on, game, rounds } of runs) {
      const loaded = await drive(on.discord, { game: () => game, until: (_, ms) => ms > ROUND_MS });
      if (round > 0) rounds.push(loaded);
    }
  }
  const speed = (i: number): number => median(at(runs, i).rounds.map((it) => it.perSecond)) ?? NaN;
  console.table(
    runs.map(({ name, on, rounds }, i) => ({
      bot: name,
      'presses a second': Math.round(speed(i)),
      range: [Math.min, Math.max]
        .map((end) => Math.round(end(...rounds.map((it) => it.perSecond))))
        .join(' to '),
      'of idle': (speed(i) / speed(0)).toFixed(2),
      'of empty': on === full ? (speed(i) / speed(i - 1)).toFixed(2) : '',
      'calls a press': Math.max(...rounds.map((it) => it.callsPerPress)).toFixed(2),
    })),
  );
  for (const on of new Set(runs.map((run) => run.on))) await dismantle(on);
}

async function memory(): Promise<void> {
  const real = await realBot();
  const rows = [];
  let [presses, players] = [0, 0];
  while (presses < 200_000) {
    const loaded = await drive(real.discord, {
      game: (seat) => at(GAMES, seat % GAMES.length).id,
      until: (made) => made >= 20_000,
      stint: 10,
    });
    presses += loaded.presses;
    players += loaded.players;
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(real.bot.child.pid)]);
    rows.push({
      presses,
      'games started': players,
      'resident MB': Math.round(Number(kilobytes) / 1024),
    });
  }
  console.table(rows);
  await dismantle(real);
}

async function dismantle({ discord, bot }: Rig): Promise<void> {
  bot.child.kill();
  await bot.exited;
  await discord.close();
  if (discord.violations.length > 0)
    throw new Error(`Discord would refuse: ${at(discord.violations, 0)}`);
}

await speeds();
if (!flags.quick) await memory();
