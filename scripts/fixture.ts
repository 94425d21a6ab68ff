// Writes test/fixtures/<name>.db with an unfinished and a finished game of every kind, and beside it
// the boards as they were posted. Later releases must open it, so an existing one is never replaced.
import { existsSync, writeFileSync } from 'node:fs';
import { isOver, pressAtRandom } from '../bench/support/player.ts';
import { projectFile } from '../bench/support/process.ts';
import { stream } from '../src/core/random.ts';
import { GAMES } from '../src/games/registry.ts';
import { startBot } from '../src/host/bot.ts';
import { createLog } from '../src/host/log.ts';
import { StandIn, type Message } from '../src/playground/stand-in/index.ts';
import { openDatabase } from '../src/sessions/storage/database.ts';

const [name] = process.argv.slice(2);
const stem = projectFile(`test/fixtures/${String(name)}`);
if (!name || existsSync(`${stem}.db`)) throw new Error('Give the name of a new fixture.');

const discord = await StandIn.start();
const bot = await startBot({
  token: discord.token,
  apiUrl: discord.apiUrl,
  db: openDatabase(`${stem}.db`),
  log: createLog(undefined, 'warn'),
  now: () => Date.parse('2026-12-23T12:00:00Z'),
});
const user = discord.user({ id: '101', name: 'Alice' }, { guildId: '9001' });
const rolls = stream('fixture');

async function played(message: Message, presses: number): Promise<Message> {
  if (presses === 0 || isOver(message)) return message;
  return played((await pressAtRandom(user, message, rolls)).message, presses - 1);
}

const boards = [];
for (const { id } of GAMES) {
  const unfinished = await played((await user.command(id, { seed: 'Kōzan!' })).message, 4);
  const finished = await played((await user.command('daily', { game: id })).message, Infinity);
  const { message: card } = await user.press(finished, 'Share');
  boards.push({ game: id, unfinished, finished, card });
}
await user.command('drill');
await bot.stop();
await discord.close();
writeFileSync(`${stem}.json`, JSON.stringify(boards));
