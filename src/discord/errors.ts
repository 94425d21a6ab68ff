import { UnreadableGame } from '../sessions/playing/session.ts';
import { Refusal } from '../sessions/refusal.ts';
import { sqliteCode } from '../sessions/storage/database.ts';
import { say, type Call } from './call.ts';
import { control } from './custom-id.ts';
import { plainMessage, type Message } from './present.ts';

const BY_SQLITE_CODE: Partial<Record<string, string>> = {
  SQLITE_BUSY: 'database-busy',
  SQLITE_FULL: 'disk-full',
};

/** What the player is told when a handler throws. */
export function explain(call: Call, error: unknown): Message {
  const { words } = call;
  if (error instanceof Refusal) return plainMessage(say(call, error.reason));
  if (error instanceof UnreadableGame) {
    const discard = {
      label: words.say('discard'),
      action: control('discard', { session: error.session }),
    };
    return plainMessage(words.say('unreadable'), [[discard]]);
  }
  return plainMessage(words.say(BY_SQLITE_CODE[sqliteCode(error) ?? ''] ?? 'went-wrong'));
}
