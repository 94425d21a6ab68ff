import { sqliteCode } from '../db/errors.ts';
import { UnreadableGame } from '../sessions/load.ts';
import { UserError } from '../sessions/user-error.ts';
import { textFor } from './audience.ts';
import { customId } from './custom-id.ts';
import type { Context } from './feature.ts';
import { plainMessage, type Message } from './render.ts';

const BY_SQLITE_CODE: Partial<Record<string, string>> = {
  SQLITE_BUSY: 'database-busy',
  SQLITE_FULL: 'disk-full',
};

/** What the player is told when a handler throws. */
export function explain(context: Context, error: unknown): Message {
  const { t } = context;
  if (error instanceof UserError) return plainMessage(textFor(context, error.reason));
  if (error instanceof UnreadableGame) {
    const discard = {
      label: t('discard'),
      action: customId('discard', { session: error.session }),
    };
    return plainMessage(t('unreadable'), [[discard]]);
  }
  return plainMessage(t(BY_SQLITE_CODE[sqliteCode(error) ?? ''] ?? 'went-wrong'));
}
