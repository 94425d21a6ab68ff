import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readDatabase } from '../../src/db/database.ts';
import type { CustomId } from '../../src/discord/custom-id.ts';
import { range } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import { MockDiscord, type Message } from '../../src/playground/mock-discord/index.ts';
import { audit, gameIds } from '../../src/sessions/audit.ts';
import { movesOf } from '../../src/sessions/load.ts';
import { getUnsealed } from '../../src/sessions/session.ts';
import { boardOf, isOver, pressAtRandom } from './player.ts';
import { launchBot } from './process.ts';

const PLAYERS = 12;
const STARTS = [
  ['ishmael', {}],
  ['bargain', {}],
  ['shikon', { lesson: 3 }],
] as const;

export interface Crashed {
  moves: number;
  games: number;
  faults: string[];
}

/** Kills a bot under load so many times. Its players carry on from the last boards they were sent. */
export async function crashRepeatedly(
  args: string[],
  folder: string,
  kills: number,
): Promise<Crashed> {
  const rolls = stream('crashes');
  const discord = await MockDiscord.start({ deadlineMs: 30_000 });
  const boards = new Map<number, Message>();
  /** The latest revision that each game's player was shown. */
  const shown = new Map<number, number>();
  /** The revisions that the presses made since then would lead to. A pick may play two steps. */
  const asked = new Map<number, number[]>();
  const note = ({ action, session, count, text }: CustomId): void => {
    if (action === 'move')
      asked.set(session, [...(asked.get(session) ?? []), count + text.split(',').length]);
  };
  const isAccounted = (id: number, revision: number): boolean =>
    [shown.get(id) ?? 0, ...(asked.get(id) ?? [])].includes(revision);
  const faults: string[] = [];
  let moves = 0;
  let players = 0;
  const users = new Map<number, ReturnType<MockDiscord['user']>>();

  async function turn(seat: number): Promise<Message> {
    const [board, user] = [boards.get(seat), users.get(seat)];
    if (board && user && !isOver(board))
      return (await pressAtRandom(user, board, rolls, note)).message;
    // A new player for each game, to stay clear of the limit on starts.
    const next = discord.user({ id: String(++players), name: 'Simulated' }, { guildId: '1' });
    boards.delete(seat);
    users.set(seat, next);
    const [game, options] = rolls.pick(STARTS);
    return (await next.command(game, options)).message;
  }

  for (let kill = 0; kill < kills; kill++) {
    const bot = await launchBot(args, folder, discord);
    let loaded = (): void => undefined;
    const underLoad = new Promise<void>((resolve) => (loaded = resolve));
    const target = moves + rolls.int(30, 300);
    const playing = range(PLAYERS).map(async (seat) => {
      for (;;) {
        const board = await Promise.race([turn(seat), bot.exited.then(() => undefined)]);
        if (!board) return;
        const { session, count } = boardOf(board);
        if (!isAccounted(session, count))
          faults.push(`${session}: move ${shown.get(session) ?? 0}, then ${count}`);
        // A press that only redraws, such as one held back as a double tap, is no move.
        if (count > (shown.get(session) ?? 0)) moves++;
        asked.delete(session);
        shown.set(session, count);
        boards.set(seat, board);
        if (moves >= target) loaded();
      }
    });
    await Promise.race([underLoad, ...playing])
      .then(() => sleep(rolls.int(0, 20)))
      .finally(() => bot.child.kill('SIGKILL'));
    await Promise.all(playing);
  }
  await discord.close();

  const db = readDatabase(join(folder, 'data/soulseed.db'));
  const integrity = db.$client.pragma('integrity_check', { simple: true });
  if (integrity !== 'ok') faults.push(`integrity_check: ${String(integrity)}`);
  for (const [id, seen] of shown) {
    // A later one is a move that was committed as the kill came, and not yet answered.
    const { revision } = getUnsealed(db, id);
    if (!isAccounted(id, revision)) faults.push(`${id}: shown ${seen}, stored ${revision}`);
  }
  const ids = gameIds(db);
  for (const id of ids) {
    const session = getUnsealed(db, id);
    const fault =
      movesOf(db, session).length === session.revision
        ? audit(db, session)
        : 'its log is not as long as its revision';
    if (fault) faults.push(`${id}: ${fault}`);
  }
  db.$client.close();
  return { moves, games: ids.length, faults };
}
