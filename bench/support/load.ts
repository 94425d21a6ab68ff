import { DOUBLE_TAP_MS } from '../../src/discord/double-taps.ts';
import { at, range } from '../../src/engine/lists.ts';
import { stream } from '../../src/engine/random.ts';
import {
  isPrivate,
  type Message,
  type MockDiscord,
  type User,
} from '../../src/playground/mock-discord/index.ts';
import { playerId, serverId } from './history.ts';
import { isOver, pressAtRandom } from './player.ts';

const IN_FLIGHT = 32;

/** Shikon's boards are searched for once and then kept, so presses are what is measured. */
export const SHIKON_SEEDS = 8;

interface Player {
  user: User;
  board: Message;
  presses: number;
  /** When they may press again. */
  readyAt: number;
}

export interface Round {
  presses: number;
  perSecond: number;
  callsPerPress: number;
}

/** Each game has a new player, to stay clear of the limit on starts. */
let playersSoFar = 0;

/**
 * Simulated players who press at random, as fast as the bot answers. Each waits out the double-tap
 * window after a press, so that no press is merely held back, and more join whenever all are waiting.
 */
export class Load {
  gamesStarted = 0;
  /** In the order that they will be ready. They carry on in the next round. */
  readonly #waiting: Player[] = [];
  readonly #rolls = stream('load');

  constructor(
    private readonly discord: MockDiscord,
    private readonly games: readonly string[],
    /** Presses after which a player leaves their game. */
    private readonly stint = Infinity,
  ) {}

  /** Starting games takes part of the time, and is not counted as pressing. */
  async run(
    until: (presses: number, ms: number) => boolean,
    onBoard?: (board: Message) => void,
  ): Promise<Round> {
    const began = performance.now();
    let [presses, calls] = [0, 0];
    const keepPressing = async (): Promise<void> => {
      while (!until(presses, performance.now() - began)) {
        const player = this.#nextReady() ?? (await this.#join());
        const answer = await pressAtRandom(player.user, player.board, this.#rolls);
        if (isPrivate(answer.message)) throw new Error(`A press failed: ${answer.message.content}`);
        presses++;
        calls += answer.calls;
        onBoard?.(answer.message);
        if (isOver(answer.message) || ++player.presses >= this.stint) continue;
        const readyAt = performance.now() + DOUBLE_TAP_MS;
        this.#waiting.push({ ...player, board: answer.message, readyAt });
      }
    };
    await Promise.all(range(IN_FLIGHT).map(keepPressing));
    const seconds = (performance.now() - began) / 1000;
    return { presses, perSecond: presses / seconds, callsPerPress: calls / presses };
  }

  #nextReady(): Player | undefined {
    const readyAt = this.#waiting[0]?.readyAt ?? Infinity;
    return readyAt <= performance.now() ? this.#waiting.shift() : undefined;
  }

  async #join(): Promise<Player> {
    const i = playersSoFar++;
    const game = at(this.games, this.gamesStarted++ % this.games.length);
    const user = this.discord.user(
      { id: playerId(i), name: 'Simulated' },
      { guildId: serverId(i) },
    );
    const seed = `load ${game === 'shikon' ? i % SHIKON_SEEDS : i}`;
    const { message: board } = await user.command(game, { seed });
    return { user, board, presses: 0, readyAt: 0 };
  }
}
