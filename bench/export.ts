import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { stream } from '../src/engine/random.ts';
import { GAMES } from '../src/games/registry.ts';
import { MockDiscord, type User } from '../src/playground/mock-discord/index.ts';
import { isOver, pressAtRandom } from './support/player.ts';
import { launchBot, projectFile } from './support/process.ts';
import { scratchFolder } from './support/scratch.ts';

// How long another player's presses take while one player exports 5,000 games.

const GAMES_EXPORTED = 5000;

const folder = scratchFolder();
const discord = await MockDiscord.start();
const bot = await launchBot([projectFile('dist/cli.js')], folder, discord);
const [hoarder, other] = ['1', '2'].map((id) => discord.user({ id, name: 'Simulated' })) as [
  User,
  User,
];
const rolls = stream('export');

for (const { id } of GAMES) {
  let { message } = await hoarder.command(id, { seed: 'export' });
  while (!isOver(message)) ({ message } = await pressAtRandom(hoarder, message, rolls));
}
const sqlite = new Sqlite(join(folder, 'data/soulseed.db'));
sqlite.exec('create temp table copies as select * from sessions');
sqlite.transaction(() => {
  for (let made = GAMES.length; made < GAMES_EXPORTED; made += GAMES.length) {
    sqlite.exec(
      `update copies set id = ${made} + rowid, seed = 'export ${made}'; insert into sessions select * from copies`,
    );
  }
})();
sqlite.close();

const { message: offer } = await hoarder.command('mydata');
const { message: board } = await other.command('ishmael');
await other.press(board, /^Defend/);
const began = performance.now();
const exporting = { done: false };
const exported = hoarder.press(offer, 'Export').finally(() => (exporting.done = true));
const waits = [];
while (!exporting.done) {
  const pressed = performance.now();
  await other.press(board, /^Defend/);
  waits.push(performance.now() - pressed);
}
const [file] = (await exported).message.attachments;
console.log(
  `${String(file?.filename)}, ${String(file?.size)} bytes, in ${(performance.now() - began).toFixed(0)} ms. ` +
    `The slowest of ${waits.length} presses by another player: ${Math.max(...waits).toFixed(0)} ms`,
);
bot.child.kill();
await bot.exited;
await discord.close();
