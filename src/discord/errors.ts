import { sqliteCode } from '../sessions/storage/database.ts';
import { Refusal } from '../sessions/refusal.ts';
import { UnreadableGame } from '../sessions/playing/session.ts';
import { control } from './custom-id.ts';
import { plainMessage, type Message } from './present.ts';

const BY_SQLITE_CODE: Partial<Record<string, string>> = {
  SQLITE_BUSY: 'The database is busy, so nothing was changed. Please try again in a moment.',
  SQLITE_FULL:
    "The bot's disk is full, so nothing was changed. Please tell its host; your games are safe.",
};

/** What the player is told when a handler throws. */
export function explain(error: unknown): Message {
  if (error instanceof Refusal) return plainMessage(error.message);
  if (error instanceof UnreadableGame) {
    return plainMessage(
      'Sorry, that stored game cannot be read. Your other games are not affected.',
      [[{ label: 'Put it away', action: control('discard', { session: error.session }) }]],
    );
  }
  return plainMessage(
    BY_SQLITE_CODE[sqliteCode(error) ?? ''] ??
      'Something went wrong, so that was rolled back and nothing was changed. Please try again.',
  );
}
