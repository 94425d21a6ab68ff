// Writes test/fixtures/<name>.db with an unfinished and a finished game of every kind, and beside it
// the boards as they were posted. Later releases must open it, so an existing one is never replaced.
import { existsSync, writeFileSync } from 'node:fs';
import { boardOf, isOver, pressAtRandom } from '../bench/support/player.ts';
import { projectFile } from '../bench/support/process.ts';
import { startBot } from '../src/app/bot.ts';
import { createLog } from '../src/app/logger.ts';
import { openDatabase } from '../src/db/database.ts';
import { at } from '../src/engine/lists.ts';
import { stream } from '../src/engine/random.ts';
import { GAMES } from '../src/games/registry.ts';
import { MockDiscord, type Message } from '../src/playground/mock-discord/index.ts';
import { loadGame } from '../src/sessions/load.ts';
import { getUnsealed } from '../src/sessions/session.ts';

const [name] = process.argv.slice(2);
const stem = projectFile(`test/fixtures/${String(name)}`);
if (!name || existsSync(`${stem}.db`)) throw new Error('Give the name of a new fixture.');

const db = openDatabase(`${stem}.db`);
const discord = await MockDiscord.start({ guilds: ['9001'] });
const bot = await startBot({
  token: discord.token,
  apiUrl: discord.apiUrl,
  db,
  log: createLog(undefined, 'warn'),
  doubleTapMs: 0,
  now: () => Date.parse('2026-12-23T12:00:00Z'),
});
const user = discord.user(
  { id: '101', name: 'Alice', permissions: ['ManageGuild'] },
  { guildId: '9001' },
);
const rolls = stream('fixture');

async function played(message: Message, presses: number): Promise<Message> {
  if (presses === 0 || isOver(message)) return message;
  const { rules, state } = loadGame(db, getUnsealed(db, boardOf(message).session));
  // A Shikon daily that is lost waits for an undo, which these presses never make.
  if (rules.result(state))
    return (await user.press((await user.press(message, 'Give up')).message, 'Yes, give up'))
      .message;
  return played((await pressAtRandom(user, message, rolls)).message, presses - 1);
}

const boards = [];
for (const { id } of GAMES) {
  const unfinished = await played((await user.command(id, { seed: 'Kōzan!' })).message, 2);
  const finished = await played((await user.command('daily', { game: id })).message, Infinity);
  const { message: card } = await user.press(finished, 'Share my result');
  boards.push({ game: id, unfinished, finished, card });
}
await user.command('drill');
await user.command('coach');
await user.command('settings', { boards: 'unicode' });
await user.command('setup', { hour: 0 });
await bot.jobs.posts?.wake();
const post = at(discord.posts(), 0);
await user.press(post, 'Defend');
const party = (
  await user.press((await user.command('party', { game: 'ishmael' })).message, 'Defend')
).message;
const duel = (await user.press((await user.command('duel', { game: 'bargain' })).message, 'Play'))
  .message;
const form = await user.command('cup', { start: 'Winter Cup' });
await user.submitEntries(form, {
  name: ['Winter Cup'],
  rounds: ['Ishmael 3 turns'],
  opens: ['now'],
  runs: ['2 days'],
});
await bot.jobs.cupMessages?.wake();
const cup = at(discord.posts(), 1);
await user.press((await user.press(cup, /^Play/)).message, 'Defend');
discord.user({ id: '666', name: 'Fedallah' }, { guildId: '9001' });
await user.press((await user.command('mod', { member: '666' })).message, 'Bar this member');
await bot.stop();
await discord.close();
writeFileSync(`${stem}.json`, JSON.stringify(boards));
writeFileSync(`${stem}.together.json`, JSON.stringify({ post, party, duel, cup }));
