import { and, count, desc, eq, gt, isNull, not, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { cupRounds, cups } from '../../db/schema/cups.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { Clock } from '../../sessions/clock.ts';
import type { Coded } from '../../sessions/seeds/codes.ts';
import { CUP_SEED, secretSeed } from '../../sessions/seeds/contest-seeds.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { userError } from '../../sessions/user-error.ts';
import { schedulePost } from './posts.ts';

export type Cup = typeof cups.$inferSelect;
export type Phase = 'upcoming' | 'open' | 'scoring' | 'closed' | 'cancelled';

/** A round as it may be shown, without its seed. */
export type Round = Omit<typeof cupRounds.$inferSelect, 'seed'>;

export interface Plan extends Pick<Cup, 'name' | 'opensAt' | 'closesAt'> {
  rounds: { game: Game; options: Options }[];
}

export const MOST_AT_ONCE = 3;

export const findCup = (db: Database, id: number): Cup | undefined =>
  db.select().from(cups).where(eq(cups.id, id)).get();

export function changeCup(db: Database, id: number, changes: Partial<Cup>): void {
  db.update(cups).set(changes).where(eq(cups.id, id)).run();
}

export function phaseOf({ ending, sealed, opensAt, closesAt }: Cup, now: number): Phase {
  if (ending === 'cancelled') return 'cancelled';
  if (!sealed) return 'closed';
  if (ending === 'closed' || now >= closesAt) return 'scoring';
  return now < opensAt ? 'upcoming' : 'open';
}

export const isCurrent = (cup: Cup, now: number): boolean =>
  ['upcoming', 'open'].includes(phaseOf(cup, now));

const current = (now: number): SQL => sql`(${isNull(cups.ending)} and ${gt(cups.closesAt, now)})`;

export const countCups = (db: Database, guild: string, which?: SQL): number =>
  db
    .select({ cups: count() })
    .from(cups)
    .where(and(eq(cups.guild, guild), which))
    .get()?.cups ?? 0;

/** A server's current cups, and then its past ones from the latest back. */
export const listCups = ({ db, now }: Clock, guild: string, limit: number, offset: number): Cup[] =>
  db
    .select()
    .from(cups)
    .where(eq(cups.guild, guild))
    .orderBy(not(current(now())), desc(cups.closesAt), desc(cups.id))
    .limit(limit)
    .offset(offset)
    .all();

export function refuseTooMany({ db, now }: Clock, guild: string): void {
  if (countCups(db, guild, current(now())) >= MOST_AT_ONCE)
    throw userError('cup-too-many', { most: MOST_AT_ONCE });
}

export function roundsOf(db: Database, id: number): Round[] {
  const { cup, round, game, edition, options } = cupRounds;
  return db
    .select({ cup, round, game, edition, options })
    .from(cupRounds)
    .where(eq(cup, id))
    .orderBy(round)
    .all();
}

/** Holds the seed, so it is for starting a game and never for showing. */
export function dealtRound(db: Database, cup: number, round: number): Coded | undefined {
  const row = db
    .select()
    .from(cupRounds)
    .where(and(eq(cupRounds.cup, cup), eq(cupRounds.round, round)))
    .get();
  return (
    row && {
      game: gameById(row.game),
      setup: { edition: row.edition, options: row.options, seed: row.seed },
    }
  );
}

/** Too many to try them all against a board that one has seen. */
const newCupSeed = (): string => secretSeed(CUP_SEED);

/** Inside a transaction. */
export function createCup(
  clock: Clock,
  { rounds, ...plan }: Plan,
  where: Pick<Cup, 'guild' | 'channel' | 'language'>,
): Cup {
  const { db, now } = clock;
  refuseTooMany(clock, where.guild);
  const cup = db
    .insert(cups)
    .values({ ...plan, ...where })
    .returning()
    .get();
  const dealt = rounds.map(({ game, options }, i) => ({
    ...dealSetup(game, options, newCupSeed),
    cup: cup.id,
    round: i + 1,
    game: game.id,
  }));
  db.insert(cupRounds).values(dealt).run();
  if (cup.opensAt > now()) schedulePost(db, cup, 'announcement', now());
  schedulePost(db, cup, 'opening', cup.opensAt);
  return cup;
}

/** Inside a transaction. The `cups` job then scores it and breaks its seal. */
export function endCup({ db, now }: Clock, cup: Cup, ending: 'closed' | 'cancelled'): void {
  db.update(cups)
    .set({ ending, closesAt: Math.min(cup.closesAt, now()) })
    .where(and(eq(cups.id, cup.id), isNull(cups.ending)))
    .run();
}
