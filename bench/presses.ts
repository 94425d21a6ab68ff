import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { at, median, range } from '../src/engine/lists.ts';
import { BUILT_TILES, readPictures } from '../src/discord/emoji/pictures.ts';
import { GAMES } from '../src/games/registry.ts';
import { Emojis } from '../src/playground/mock-discord/emoji.ts';
import { MockDiscord } from '../src/playground/mock-discord/index.ts';
import { openDatabase } from '../src/db/database.ts';
import { storeHistory } from './support/history.ts';
import { drive, SHIKON_SEEDS, type Loaded } from './support/load.ts';
import { isOver } from './support/player.ts';
import { launchBot, projectFile, type Launched } from './support/process.ts';
import { scratchFolder } from './support/scratch.ts';

const { values: flags } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    long: { type: 'boolean' },
    memory: { type: 'boolean' },
    soak: { type: 'boolean' },
  },
});

// On a shared machine, five rounds can be a tenth out either way.
const ROUNDS = flags.long ? 25 : flags.quick ? 3 : 5;
const SPEEDS_ONLY = flags.quick === true || flags.long === true;
const ROUND_MS = 4000;
const SAMPLED_PRESSES = 2000;
const BOT = [projectFile('dist/cli.js')];

// Uploaded already, as at any start but the first, so that boards are drawn in tiles.
const emoji = new Emojis();
for (const { name } of [...(await readPictures(BUILT_TILES)).values()].flat()) emoji.add(name);

interface Rig {
  discord: MockDiscord;
  bot: Launched;
}

async function rig(args: string[], folder = scratchFolder()): Promise<Rig> {
  const discord = await MockDiscord.start({ emoji });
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

/** Its fixed screen is the median by size of that game's answers, so both bots send as much. */
async function baseline(style: 'idle' | 'defer', real: Rig, game: string): Promise<Rig> {
  const screens: string[] = [];
  await drive(real.discord, {
    game: () => game,
    until: (presses) => presses >= SAMPLED_PRESSES,
    watch(message) {
      const { content, embeds, components } = message;
      if (!isOver(message) && !JSON.stringify(components).includes('"form:'))
        screens.push(JSON.stringify({ content, embeds, components }));
    },
  });
  const screen = at(
    screens.sort((a, b) => a.length - b.length),
    screens.length >> 1,
  );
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
  const full = SPEEDS_ONLY ? undefined : await realBot(millionGames());
  const real = await realBot();
  const runs = [];
  for (const { id: game } of GAMES) {
    runs.push(
      { name: 'idle bot', on: await baseline('idle', real, game), game },
      { name: 'Soulseed', on: real, game },
    );
    if (full) runs.push({ name: 'Soulseed, a million games', on: full, game });
  }
  runs.push({
    name: 'defer and edit',
    on: await baseline('defer', real, 'ishmael'),
    game: 'ishmael',
  });
  const timed = runs.map((run) => ({ ...run, rounds: [] as Loaded[] }));

  // In turns, so that a slow spell of the machine falls on all alike. Round 0 warms up.
  for (const round of range(ROUNDS + 1)) {
    for (const { on, game, rounds } of timed) {
      const loaded = await drive(on.discord, { game: () => game, until: (_, ms) => ms > ROUND_MS });
      if (round > 0) rounds.push(loaded);
    }
  }
  const speed = (i: number): number => median(at(timed, i).rounds.map((it) => it.perSecond)) ?? NaN;
  console.table(
    timed.map(({ name, on, game, rounds }, i) => ({
      game,
      bot: name,
      'presses a second': Math.round(speed(i)),
      range: [Math.min, Math.max]
        .map((end) => Math.round(end(...rounds.map((it) => it.perSecond))))
        .join(' to '),
      'of idle': (speed(i) / speed(timed.findIndex((run) => run.game === game))).toFixed(2),
      'of empty': on === full ? (speed(i) / speed(i - 1)).toFixed(2) : '',
      'calls a press': Math.max(...rounds.map((it) => it.callsPerPress)).toFixed(2),
    })),
  );
  for (const on of new Set(runs.map((run) => run.on))) await dismantle(on);
}

async function memory(total: number): Promise<void> {
  const real = await realBot();
  const rows = [];
  let [presses, players] = [0, 0];
  while (presses < total) {
    const loaded = await drive(real.discord, {
      game: (seat) => at(GAMES, seat % GAMES.length).id,
      until: (made) => made >= total / 10,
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

if (flags.soak) await memory(1_000_000);
else {
  if (!flags.memory) await speeds();
  if (!SPEEDS_ONLY) await memory(200_000);
}
