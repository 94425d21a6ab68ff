import { range } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import {
  isPrivate,
  type Message,
  type MockDiscord,
} from '../../src/playground/mock-discord/index.ts';
import { playerId, serverId } from './history.ts';
import { isOver, pressAtRandom } from './player.ts';

const AT_ONCE = 32;

/** Shikon's boards are searched for once and then kept, so presses are what is measured. */
export const SHIKON_SEEDS = 8;

export interface Load {
  game: (seat: number) => string;
  /** Asked after every press. */
  until: (presses: number, ms: number) => boolean;
  /** Presses after which a player leaves and the next starts a game. */
  stint?: number;
  watch?: (message: Message) => void;
}

export interface Loaded {
  presses: number;
  perSecond: number;
  callsPerPress: number;
  players: number;
}

let players = 0;

/**
 * Simulated players press at random, each as soon as the last press is answered. Starting games
 * takes part of the time and is not counted as pressing.
 */
export async function drive(
  discord: MockDiscord,
  { game, until, stint = Infinity, watch }: Load,
): Promise<Loaded> {
  const [began, first] = [performance.now(), players];
  let [presses, calls] = [0, 0];
  const done = (): boolean => until(presses, performance.now() - began);
  await Promise.all(
    range(AT_ONCE).map(async (seat) => {
      const rolls = stream('load', seat, first);
      while (!done()) {
        // A new player for each game, to stay clear of the limit on starts.
        const i = players++;
        const user = discord.user({ id: playerId(i), name: 'Simulated' }, { guildId: serverId(i) });
        const seed = `load ${game(seat) === 'shikon' ? i % SHIKON_SEEDS : i}`;
        let { message } = await user.command(game(seat), { seed });
        for (let made = 0; made < stint && !isOver(message) && !done(); made++) {
          const answer = await pressAtRandom(user, message, rolls);
          if (isPrivate(answer.message))
            throw new Error(`A press failed: ${answer.message.content}`);
          message = answer.message;
          watch?.(message);
          calls += answer.calls;
          presses++;
        }
      }
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  return {
    presses,
    perSecond: presses / seconds,
    callsPerPress: calls / presses,
    players: players - first,
  };
}
