import { setTimeout as sleep } from 'node:timers/promises';
import {
  LimitedCollection,
  RESTJSONErrorCodes,
  Routes,
  type APIGuildMember,
  type REST,
} from 'discord.js';
import { hasCode } from './api-errors.ts';

export type Member = { left: false; name: string } | { left: true; name?: undefined };

const FRESH_MS = 300_000;
const PATIENCE_MS = 700;
const REMEMBERED = 5000;
const MOST_PENDING = 50;

interface Known {
  at: number;
  member?: Member;
  asking: Promise<void>;
}

/** Asks Discord about those being shown. Hearing of every change would take a privileged intent. */
export class Members {
  readonly #known = new LimitedCollection<string, Known>({ maxSize: REMEMBERED });
  #pending = 0;

  constructor(
    private readonly rest: REST,
    private readonly now: () => number,
    /** After this a message is drawn with what is known, and the answers arrive for the next one. */
    readonly patienceMs = PATIENCE_MS,
  ) {}

  /** Leaves out anyone whom Discord has not yet answered for. */
  async of(
    guild: string,
    players: string[],
    patienceMs = this.patienceMs,
  ): Promise<Map<string, Member>> {
    const asked = [...new Set(players)].map(
      (player) => [player, this.#ask(guild, player)] as const,
    );
    await Promise.race([
      Promise.all(asked.flatMap(([, known]) => known?.asking ?? [])),
      sleep(patienceMs, undefined, { ref: false }),
    ]);
    return new Map(
      asked.flatMap(([player, known]) => (known?.member ? [[player, known.member]] : [])),
    );
  }

  /** Someone who has just pressed a button in a server is in it, whatever was last heard. */
  noteSeen(guild: string, player: string): void {
    const key = `${guild} ${player}`;
    if (this.#known.get(key)?.member?.left) this.#known.delete(key);
  }

  /** Those known to have left. After a while each is asked about again, since they may be back. */
  leftFrom(guild: string): string[] {
    const left = this.#known.filter(
      (known, key) => known.member?.left && key.startsWith(`${guild} `) && this.#isFresh(known),
    );
    return left.map((_, key) => key.slice(guild.length + 1));
  }

  #isFresh({ at }: Known): boolean {
    return Math.abs(this.now() - at) < FRESH_MS;
  }

  #ask(guild: string, player: string): Known | undefined {
    const key = `${guild} ${player}`;
    const before = this.#known.get(key);
    if ((before && this.#isFresh(before)) || this.#pending >= MOST_PENDING) return before;
    this.#pending++;
    const known: Known = {
      at: this.now(),
      member: before?.member,
      asking: this.rest
        .get(Routes.guildMember(guild, player))
        .then((member) => {
          const { nick, user } = member as APIGuildMember;
          known.member = { left: false, name: nick ?? user.global_name ?? user.username };
        })
        .catch((error: unknown) => {
          // After any other failure, what was known will do.
          if (hasCode(error, RESTJSONErrorCodes.UnknownMember)) known.member = { left: true };
        })
        .finally(() => this.#pending--),
    };
    this.#known.set(key, known);
    return known;
  }
}
