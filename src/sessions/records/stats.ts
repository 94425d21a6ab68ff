import type { Database } from '../../db/database.ts';
import type { Result } from '../../engine/rules.ts';
import type { Session } from '../session.ts';
import { countStreak } from './streaks.ts';
import { readTally, writeTally, type Tally } from './tallies.ts';

export interface Stats extends Pick<Tally, 'games' | 'wins' | 'bests'> {
  /** The points of the latest games, oldest first. */
  form: number[];
}

const FORM_GAMES = 20;

/** Counts a game's first ending. */
export function tally(db: Database, session: Session, bucket: string, result: Result): void {
  const row = readTally(db, session.player, session.game, bucket);
  row.games++;
  row.wins += Number(result.won);
  for (const best of session.firstAttempt && !session.assisted ? result.bests : []) {
    const held = row.bests.find(({ key }) => key === best.key);
    if (!held) row.bests.push(best);
    else if (best.value > held.value) Object.assign(held, best);
  }
  const finished = session.status === 'ended';
  if (finished) row.form = [...row.form.slice(1 - FORM_GAMES), [session.id, result.points]];
  writeTally(db, row);
  if (finished && session.day !== null && !session.late) countStreak(db, session, session.day);
}

export function statsOf(db: Database, player: string, game: string, bucket: string): Stats {
  const row = readTally(db, player, game, bucket);
  return { ...row, form: row.form.map(([, points]) => points) };
}
