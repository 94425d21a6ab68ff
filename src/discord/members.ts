import { setTimeout as sleep } from 'node:timers/promises';
import { LimitedCollection, Routes, type APIGuildMember, type REST } from 'discord.js';

const FRESH_MS = 60_000;
/** After this a message is drawn with the names that were stored, and the rest arrive for the next. */
const PATIENCE_MS = 700;
const REMEMBERED = 2000;
const MOST_PENDING = 50;

interface Known {
  at: number;
  name?: string;
  asking: Promise<void>;
}

/** What servers call their members now, asked of Discord because the bot hears of no change. */
export class Names {
  readonly #known = new LimitedCollection<string, Known>({ maxSize: REMEMBERED });
  #pending = 0;

  constructor(private readonly now: () => number) {}

  /** Leaves out anyone who has left, or whose name did not come in time. */
  async of(rest: REST, guild: string, players: string[]): Promise<Map<string, string>> {
    const asked = [...new Set(players)].map(
      (player) => [player, this.#ask(rest, guild, player)] as const,
    );
    await Promise.race([
      Promise.all(asked.flatMap(([, known]) => known?.asking ?? [])),
      sleep(PATIENCE_MS, undefined, { ref: false }),
    ]);
    return new Map(
      asked.flatMap(([player, known]) => (known?.name === undefined ? [] : [[player, known.name]])),
    );
  }

  #ask(rest: REST, guild: string, player: string): Known | undefined {
    const key = `${guild} ${player}`;
    const before = this.#known.get(key);
    if ((before && this.now() - before.at < FRESH_MS) || this.#pending >= MOST_PENDING)
      return before;
    this.#pending++;
    const known: Known = {
      at: this.now(),
      asking: rest
        .get(Routes.guildMember(guild, player))
        .then((member) => {
          const { nick, user } = member as APIGuildMember;
          known.name = nick ?? user.global_name ?? user.username;
        })
        // The stored name will do.
        .catch(() => undefined)
        .finally(() => this.#pending--),
    };
    this.#known.set(key, known);
    return known;
  }
}
