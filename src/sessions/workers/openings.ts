import { hash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { openings } from '../../db/schema/sessions.ts';
import type { Writer } from '../../db/writer.ts';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import { makeCode } from '../seeds/codes.ts';
import { rulesFor } from '../seeds/setups.ts';
import type { Asker, WorkerPool } from './worker-pool.ts';

/** About 2 MB of boards. The oldest makes way, and is searched for again if it is wanted. */
export const OPENINGS_KEPT = 5000;

/** Gives a game's opening state, and searches for each board only once. */
export class Openings {
  readonly #underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly workers: WorkerPool,
  ) {}

  async of(asker: Asker, game: Game, setup: Setup): Promise<unknown> {
    if (!game.extras.searches) return rulesFor(game, setup).start(setup);
    const key = hash('sha256', `${game.saves.format} ${makeCode(game, setup)}`, 'base64url');
    const kept = this.db.select().from(openings).where(eq(openings.key, key)).get();
    if (kept) return JSON.parse(kept.state) as unknown;
    const making =
      this.#underWay.get(key) ??
      this.#make(asker, game, setup, key).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, making);
    return making;
  }

  async #make(asker: Asker, game: Game, setup: Setup, key: string): Promise<unknown> {
    const state = await this.workers.run(asker, 'open', { game: game.id, setup });
    await this.writer.write(() => {
      this.db
        .insert(openings)
        .values({ key, state: JSON.stringify(state) })
        .onConflictDoNothing()
        .run();
      this.db
        .delete(openings)
        .where(sql`rowid <= (select max(rowid) from ${openings}) - ${OPENINGS_KEPT}`)
        .run();
    });
    return state;
  }
}
