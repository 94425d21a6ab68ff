import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { boardOf, isOver, pressAtRandom } from '../../bench/support/player.ts';
import { startBot } from '../../src/app/bot.ts';
import { createLog } from '../../src/app/logger.ts';
import { openDatabase } from '../../src/db/database.ts';
import { makeCustomId, parseCustomId } from '../../src/discord/custom-id.ts';
import { stream } from '../../src/engine/random.ts';
import { componentsOf, MockDiscord } from '../../src/playground/mock-discord/index.ts';
import { loadGame } from '../../src/sessions/load.ts';
import { getUnsealed } from '../../src/sessions/session.ts';
import { tempFolder } from './folders.ts';
import { openApiProblems } from './openapi.ts';

export const SERVER = '9001';
export const OTHER_SERVER = '9002';
export const ALICE = { id: '101', name: 'Alice' };
export const BOB = { id: '102', name: 'Bob' };
/** Tests share their cores, and are not about speed. */
const DEADLINE_MS = 30_000;
export const NOON = Date.parse('2026-12-23T12:00:00Z');

/** A mock Discord that fails the test if it had to refuse anything, or if anyone was pinged. */
export async function strictMock(options = {}) {
  const problems = [];
  const discord = await MockDiscord.start({
    guilds: [SERVER, OTHER_SERVER],
    deadlineMs: DEADLINE_MS,
    onPayload: (payload) => problems.push(...openApiProblems(payload)),
    ...options,
  });
  onTestFinished(async () => {
    await discord.close();
    expect([...discord.violations, ...problems, ...discord.pings]).toEqual([]);
  });
  return discord;
}

/** Longer than any test, so that a job runs only when it is woken. */
const NO_TIMED_JOBS = 3_600_000;

/** Leaves out discord.js keeping to 50 requests a second, which hangs on the machine's speed. */
function logInto(errors) {
  const write = (line) => {
    const entry = JSON.parse(line);
    if (entry.msg !== 'Rate limited' || !entry.global) errors.push(entry);
  };
  return createLog({ write }, 'warn');
}

/**
 * The real bot on a real database file, with a clock that stands still until `clock.time` is set.
 * A logged error fails the test unless the test takes it with `takeErrors`.
 */
export async function startTestBot({
  path = join(tempFolder(), 'test.db'),
  guild,
  healthPort,
  // Tests press faster than people do.
  doubleTapMs = 0,
  deadlineMs = DEADLINE_MS,
  // The same share of the deadline as on Discord, so that a busy machine defers nothing.
  deferAfterMs = 0.4 * deadlineMs,
  ...mock
} = {}) {
  const discord = await strictMock({ ...mock, deadlineMs });
  const clock = { time: NOON };
  const errors = [];
  const start = (options) =>
    startBot({
      token: discord.token,
      apiUrl: discord.apiUrl,
      db: openDatabase(path),
      log: logInto(errors),
      now: () => clock.time,
      jobsMs: NO_TIMED_JOBS,
      memberPatienceMs: deferAfterMs,
      // So that each run deals the same dailies.
      dailySecret: 'tests',
      doubleTapMs,
      deferAfterMs,
      ...options,
    });
  const table = {
    discord,
    path,
    clock,
    bot: await start({ guild, healthPort }),
    alice: discord.user(ALICE, { guildId: SERVER }),
    bob: discord.user(BOB, { guildId: SERVER }),
    /** Unlike a destructured `bot`, this follows a restart. */
    current: () => table.bot,
    takeErrors: () => errors.splice(0),
    async restart(options = {}) {
      await table.bot.stop();
      table.bot = await start(options);
    },
    /** The stored session and state behind a board. */
    stored(message) {
      const { session } = componentsOf(message)
        .map(({ customId }) => parseCustomId(customId))
        .find((id) => id?.session);
      const { db } = table.bot.services;
      return loadGame(db, getUnsealed(db, session));
    },
    rows: (query, ...values) => table.bot.services.db.$client.prepare(query).all(...values),
  };
  onTestFinished(async () => {
    await table.bot.stop();
    expect(errors).toEqual([]);
  });
  return table;
}

export const labels = (message) => componentsOf(message).map(({ label, emoji }) => label || emoji);

export const listed = (message) => componentsOf(message).filter(({ value }) => value !== undefined);

/** From an ending's footer. */
export const codeOf = (message) => /Code: (\S+)/.exec(message.embeds[0].footer.text)[1];

/** From a board's button for it. */
export const askCode = async (user, message) =>
  (await user.press(message, 'Get share code')).message.content;

/** Plays a board to its end: with one button throughout, or else at random. */
export async function finish(user, message, label) {
  const rolls = stream('finish');
  while (!isOver(message)) {
    ({ message } = await (label
      ? user.press(message, label)
      : pressAtRandom(user, message, rolls)));
  }
  return message;
}

export async function giveUp(user, message) {
  const asked = await user.press(message, 'Give up');
  return (await user.press(asked.message, 'Yes, give up')).message;
}

/** Plays a move by its text, as the button or menu item for it would. */
export async function made(user, message, move) {
  return (
    await user.pressId(
      message,
      makeCustomId({ ...boardOf(message), action: 'move', text: move }, 0),
    )
  ).message;
}

/** The message that comes after an answer. */
export const followUpOf = ({ followUps }) =>
  vi.waitUntil(() => followUps[0], { interval: 2, timeout: 20_000 });

export async function deleteData(user) {
  const asked = await user.press((await user.command('mydata')).message, 'Delete…');
  await user.press(asked.message, 'Yes, delete everything');
}

export async function exportOf(user) {
  const { message } = await user.press((await user.command('mydata')).message, 'Export');
  return JSON.parse(message.attachments[0].text);
}
