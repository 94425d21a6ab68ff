import { expect } from 'vitest';
import { componentsOf, textOf } from '../../../src/playground/mock-discord/message.ts';
import { saveServer } from '../../../src/sessions/records/servers.ts';
import { ALICE, labels, SERVER, startTestBot } from '../../support/bot.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** One decision a round, so that a test can choose who plays better. */
export const SHORT = 'Ishmael 3 turns';

/** A server whose Alice has Manage Events. The clock stands at noon UTC on Wednesday 23 December 2026. */
export async function cupServer(options) {
  const table = await startTestBot(options);
  const { discord, alice, clock } = table;
  const server = discord.server(SERVER);
  server.setMember({ ...ALICE, permissions: ['ManageEvents'] });

  async function runJobs() {
    await discord.delivered();
    await table.current().jobs.cups.wake();
    await table.current().jobs.cupMessages.wake();
  }
  const posts = () => discord.posts();

  async function submit(
    { name = 'Winter Cup', rounds = SHORT, opens = 'now', runs = '2 days' } = {},
    manager = alice,
  ) {
    const form = await manager.command('cup', { start: 'x' });
    return (
      await manager.submitEntries(form, {
        name: [name],
        rounds: [rounds],
        opens: [opens],
        runs: [runs],
      })
    ).message;
  }

  /** Gives the cup's message, and the manager's own page. */
  async function start(form, manager) {
    const page = await submit(form, manager);
    expect(textOf(page)).toContain('✅');
    await runJobs();
    return { card: posts().at(-1), page };
  }

  /** Plays the user's next round. With `rank`, the stored result is set to it, since lower places higher. */
  async function playRound(user, card, rank) {
    let board = (await user.pressId(card, componentsOf(card)[0].customId)).message;
    const { id } = table.stored(board).session;
    while (!labels(board).includes('Check for the result'))
      board = (await user.press(board, /^Defend/)).message;
    if (rank !== undefined)
      table.rows('update sessions set rank = ?, tiebreak = 0 where id = ? returning id', rank, id);
    return board;
  }

  /** Lets the deadline pass, and gives the latest post. */
  async function close() {
    clock.time += 3 * DAY;
    await runJobs();
    return posts().at(-1);
  }

  const bar = (user) => table.rows('insert into bars values (?, ?) returning 1', SERVER, user.id);

  async function pingRole(mentionable = true) {
    server.setRole(ROLE, { name: 'Players', mentionable });
    saveServer(table.current().services.db, { guild: SERVER, locale: 'en-GB', role: ROLE });
    await discord.delivered();
  }

  const member = (name, id) => discord.user({ id: String(id), name }, { guildId: SERVER });
  const now = (message) => discord.message(message.id);
  return {
    ...table,
    server,
    runJobs,
    posts,
    submit,
    start,
    playRound,
    close,
    member,
    now,
    bar,
    pingRole,
    carol: member('Carol', 103),
  };
}

export const said = async (answer) => textOf((await answer).message);

export const ROLE = '555';
