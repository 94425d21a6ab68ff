import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import { cupRounds, cups } from '../db/schema/cups.ts';
import { duels } from '../db/schema/duels.ts';
import { sessions } from '../db/schema/sessions.ts';
import type { Rules } from '../engine/rules.ts';
import type { Allowed } from '../engine/view.ts';
import type { Clock } from './clock.ts';
import { isOpenAnywhere } from './records/days.ts';
import { CUP_SEED, dayOfSeed, DUEL_SEED } from './seeds/contest-seeds.ts';

type Row = typeof sessions.$inferSelect;

/** The columns that decide a game's mode. At most one is set. */
export type ModeColumns = Pick<Row, 'day' | 'duel' | 'cup' | 'votesNeeded'>;

export type ModeName = 'casual' | 'daily' | 'duel' | 'party' | 'cup';

export interface Mode {
  name: ModeName;
  /** Hints, the tutor, and swapping the game for another. */
  help: boolean;
  /** `if-counted` allows it where the edition's result counts undone moves. */
  undo: boolean | 'if-counted';
  /** The coach comments on moves before the game is over. */
  verdicts: boolean;
  /** Anyone who sees the board may press it, and the game is in nobody's stats. */
  shared: boolean;
  /** Set if players compete on one seed. */
  contest?: {
    /** While it is open, the seed is sealed, with the code and the stored state that hold it. */
    isOpen(clock: Clock, game: ModeColumns): boolean;
    /** The result is sealed too, even from its own player. */
    sealsResult: boolean;
  };
}

const NO_HELP = { help: false, undo: false, verdicts: false, shared: false };

/** All that differs between the ways to play. Nothing else asks which mode a game is in. */
export const MODES: Record<ModeName, Mode> = {
  casual: { name: 'casual', help: true, undo: true, verdicts: true, shared: false },
  party: { name: 'party', ...NO_HELP, verdicts: true, shared: true },
  daily: {
    name: 'daily',
    ...NO_HELP,
    undo: 'if-counted',
    contest: { isOpen: ({ now }, { day }) => isOpenAnywhere(day ?? '', now()), sealsResult: false },
  },
  duel: {
    name: 'duel',
    ...NO_HELP,
    contest: {
      isOpen: (clock, { duel }) => hasOpenDuel(clock, eq(duels.id, duel ?? 0)),
      sealsResult: true,
    },
  },
  cup: {
    name: 'cup',
    ...NO_HELP,
    contest: {
      isOpen: (clock, { cup }) => hasOpenCup(clock, eq(cups.id, cup ?? 0)),
      sealsResult: true,
    },
  },
};

export function modeOf({ day, duel, cup, votesNeeded }: ModeColumns): Mode {
  if (day !== null) return MODES.daily;
  if (duel !== null) return MODES.duel;
  if (cup !== null) return MODES.cup;
  return votesNeeded === null ? MODES.casual : MODES.party;
}

export const allowedIn = ({ help, undo, verdicts }: Mode, rules: Rules): Allowed => ({
  help,
  verdicts,
  undo: undo === 'if-counted' ? (rules.dailyAllows?.includes('undo') ?? false) : undo,
});

const hasOpenDuel = ({ db, now }: Clock, which: SQL | undefined): boolean =>
  db
    .select({ id: duels.id })
    .from(duels)
    .where(and(which, isNull(duels.outcome), gt(duels.expiresAt, now())))
    .get() !== undefined;

/** A flag says so and not the clock, which could go back after the seeds were shown. */
const hasOpenCup = ({ db }: Clock, which: SQL): boolean =>
  db
    .select({ id: cups.id })
    .from(cups)
    .innerJoin(cupRounds, eq(cupRounds.cup, cups.id))
    .where(and(which, eq(cups.sealed, true)))
    .get() !== undefined;

/** Whether an open contest is played on this seed. No other game may be, under any options. */
export function isSealedSeed(clock: Clock, seed: string): boolean {
  const day = dayOfSeed(seed);
  if (day !== undefined) return isOpenAnywhere(day, clock.now());
  if (seed.startsWith(CUP_SEED)) return hasOpenCup(clock, eq(cupRounds.seed, seed));
  return (
    seed.startsWith(DUEL_SEED) &&
    hasOpenDuel(clock, and(eq(duels.seed, seed), eq(duels.friendly, false)))
  );
}
