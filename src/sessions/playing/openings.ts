import { eq } from 'drizzle-orm';
import type { Game } from '../../core/game.ts';
import type { Setup } from '../../core/rules.ts';
import { makeCode } from '../seeds/codes.ts';
import type { Database } from '../storage/database.ts';
import { openings } from '../storage/schema.ts';
import type { Writer } from '../storage/writer.ts';
import type { WorkerPool } from './worker-pool.ts';

/** Gives a game's opening state, and searches for each board only once. */
export class Openings {
  readonly #underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly workers: WorkerPool,
  ) {}

  async of(player: string, game: Game, setup: Setup): Promise<unknown> {
    if (!game.searches) return game.start(setup);
    const code = makeCode(game, setup);
    const kept = this.db.select().from(openings).where(eq(openings.code, code)).get();
    if (kept) return JSON.parse(kept.state) as unknown;
    const making =
      this.#underWay.get(code) ??
      this.#make(player, game, setup, code).finally(() => this.#underWay.delete(code));
    this.#underWay.set(code, making);
    return making;
  }

  async #make(player: string, game: Game, setup: Setup, code: string): Promise<unknown> {
    const state = await this.workers.run(player, 'open', { game: game.id, setup });
    const row = { code, state: JSON.stringify(state) };
    await this.writer.write(() => this.db.insert(openings).values(row).onConflictDoNothing().run());
    return state;
  }
}
