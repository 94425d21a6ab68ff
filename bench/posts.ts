// Two thousand servers are due their daily post in the same minute, while a simulated player plays on.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, range } from '../src/engine/lists.ts';
import { stream } from '../src/engine/random.ts';
import { MockDiscord } from '../src/playground/mock-discord/mock-discord.ts';
import { openDatabase } from '../src/db/database.ts';
import { saveServer } from '../src/sessions/records/servers.ts';
import { isOver, pressAtRandom } from './support/player.ts';
import { launchBot, projectFile } from './support/process.ts';
import { scratchFolder } from './support/scratch.ts';

const SERVERS = Number(process.argv[2] ?? 2000);

const folder = scratchFolder();
const discord = await MockDiscord.start({ rateLimits: {} });
const db = openDatabase(join(folder, 'data/soulseed.db'));
for (const i of range(SERVERS)) {
  const guild = String(5000 + i);
  saveServer(db, { guild, channel: guild, locale: 'en-GB' });
  discord.server(guild).addBot();
}
db.$client.close();

const bot = await launchBot([projectFile('dist/cli.js')], folder, discord);
const began = performance.now();
const rolls = stream('posts');
const times: number[] = [];
// An ending also waits for its review and its chart, and the first for their threads to start.
const endings: number[] = [];
const posted = (): number =>
  discord.botCalls.filter(({ call }) => call.startsWith('POST /channels')).length;
for (let player = 1; posted() < SERVERS; player++) {
  const user = discord.user({ id: String(player), name: 'Simulated' });
  let { message } = await user.command('ishmael');
  while (!isOver(message)) {
    await sleep(50);
    const pressed = performance.now();
    ({ message } = await pressAtRandom(user, message, rolls));
    (isOver(message) ? endings : times).push(performance.now() - pressed);
  }
}
console.table({
  posts: posted(),
  seconds: Math.round((performance.now() - began) / 1000),
  'calls refused': discord.botCalls.filter(({ status }) => status >= 400).length,
  'median press (ms)': Math.round(median(times) ?? NaN),
  'slowest press (ms)': Math.round(Math.max(...times)),
  'first ending (ms)': Math.round(endings[0] ?? NaN),
  'median ending (ms)': Math.round(median(endings) ?? NaN),
});
bot.child.kill();
await bot.exited;
await discord.close();
