import { setImmediate as nextTurn } from 'node:timers/promises';
import { and, eq, gt, inArray, isNotNull, lte, or } from 'drizzle-orm';
import { cupEntries, cups, IS_SEALED, spentCups } from '../../db/schema/cups.ts';
import { sessions } from '../../db/schema/sessions.ts';
import { audienceIn } from '../../discord/audience.ts';
import type { BotServices } from '../../discord/feature.ts';
import { withoutLeavers } from '../../discord/placings.ts';
import { at, chunks } from '../../engine/lists.ts';
import { changeCup, endCup, findCup, roundsOf, type Cup, type Round } from './cups.ts';
import { noteChange, schedulePost } from './posts.ts';
import { entryIds, storeScores } from './scores.ts';
import { rankTotals, scoreRound, totalOf, type Finished } from './scoring.ts';
import { playersIn, rankedIn, winnersOf } from './standings.ts';

// A cup is closed in slices, with other players' presses in between. It stays sealed until the last,
// so a close that is cut off is simply begun again, and two processes may both be at it.

/** Rows read or written between two turns of the event loop. */
const SLICE = 200;

/** Gives a round's games that were finished in time, and makes those still under way too late to count. */
async function collectRound(
  { db, writer }: BotServices,
  cup: Cup,
  { round }: Round,
): Promise<Finished[]> {
  const { id, player, status, endedAt, late, rank, tiebreak } = sessions;
  const finished: Finished[] = [];
  for (let after = ''; ;) {
    await nextTurn();
    const games = db
      .select({ id, entry: cupEntries.id, player, status, endedAt, late, rank, tiebreak })
      .from(sessions)
      .innerJoin(cupEntries, and(eq(cupEntries.player, player), eq(cupEntries.cup, sessions.cup)))
      .where(and(eq(sessions.cup, cup.id), eq(sessions.round, round), gt(player, after)))
      .orderBy(player)
      .limit(SLICE)
      .all();
    if (games.length === 0) return finished;
    after = at(games, games.length - 1).player;

    for (const game of games)
      if (game.status === 'ended' && !game.late && Number(game.endedAt) <= cup.closesAt)
        finished.push({
          entry: game.entry,
          rank: Number(game.rank),
          tiebreak: Number(game.tiebreak),
        });
    const live = games.filter((game) => game.status === 'live').map((game) => game.id);
    // Zero is past even if the clock goes back.
    if (live.length > 0)
      await writer.write(() =>
        db.update(sessions).set({ dueAt: 0 }).where(inArray(id, live)).run(),
      );
  }
}

async function scoreCup(services: BotServices, cup: Cup, rounds: Finished[][]): Promise<void> {
  const { db, writer } = services;
  const ranked = new Set(entryIds(db, rankedIn(cup)));
  const entries = entryIds(db, eq(cupEntries.cup, cup.id));
  const scores: ReturnType<typeof scoreRound>[] = [];
  for (const games of rounds) {
    await nextTurn();
    scores.push(scoreRound(games, ranked));
  }
  await nextTurn();
  const totals = entries.map((entry) => totalOf(entry, scores));
  await nextTurn();
  for (const slice of chunks(rankTotals(totals), SLICE))
    await writer.write(() => {
      if (findCup(db, cup.id)?.sealed) storeScores(db, slice);
    });
}

/** Those known to have left the server, once Discord has been asked about everyone who would get a medal. */
async function absentFrom(services: BotServices, cup: Cup): Promise<string[]> {
  const { ranking } = await withoutLeavers(
    audienceIn(services, cup.guild),
    (without) => ({ without, ...winnersOf(services.db, rankedIn(cup, without)) }),
    ({ named }) => playersIn(named),
  );
  return ranking.without;
}

async function closeCup(services: BotServices, id: number): Promise<void> {
  const { db, writer, now } = services;
  const cup = await writer.write(() => {
    const due = findCup(db, id);
    if (due) endCup(services, due, 'closed');
    return findCup(db, id);
  });
  if (!cup?.sealed) return;

  const rounds = [];
  for (const round of roundsOf(db, id)) rounds.push(await collectRound(services, cup, round));
  const scored = cup.ending === 'closed';
  if (scored) await scoreCup(services, cup, rounds);
  const absent = scored ? await absentFrom(services, cup) : [];

  await writer.write(() => {
    if (!findCup(db, id)?.sealed) return;
    db.update(cupEntries)
      .set({ absent: true })
      .where(and(eq(cupEntries.cup, id), inArray(cupEntries.player, absent)))
      .run();
    db.delete(spentCups).where(eq(spentCups.cup, id)).run();
    changeCup(db, id, { sealed: false });
    noteChange(db, id);
    if (scored) schedulePost(db, cup, 'results', now());
  });
  services.wake('cupMessages');
}

/** Scores and unseals each cup whose time is up, or that a manager has ended. */
export async function closeCups(services: BotServices, signal: AbortSignal): Promise<void> {
  const { db, now, log } = services;
  const due = db
    .select({ id: cups.id })
    .from(cups)
    .where(and(IS_SEALED, or(isNotNull(cups.ending), lte(cups.closesAt, now()))))
    .all();
  for (const { id } of due) {
    if (signal.aborted) return;
    await closeCup(services, id).catch((err: unknown) =>
      log.warn({ err, cup: id }, 'A cup could not be closed, and will be tried again'),
    );
  }
}
