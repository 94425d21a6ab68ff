import { isDeepStrictEqual } from 'node:util';
import { desc, eq, type SQL } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import { sessions } from '../db/schema/sessions.ts';
import type { Page } from '../engine/screen.ts';
import { plainViewing } from '../engine/view.ts';
import { ENGLISH } from '../i18n/translator.ts';
import { loadGame, movesOf, secretSetupOf } from './load.ts';
import { replay } from './replay.ts';
import { makeCode, parseCode } from './seeds/codes.ts';
import { folded } from './seeds/seeds.ts';
import { getUnsealed, type Session } from './session.ts';

export const gameIds = (db: Database): number[] =>
  db
    .select({ id: sessions.id })
    .from(sessions)
    .all()
    .map(({ id }) => id);

function matching(text: string): SQL | undefined {
  const coded = parseCode(text);
  if (coded) return eq(sessions.code, makeCode(coded.game, coded.setup));
  const number = folded(text);
  if (number === '') return undefined;
  return eq(sessions.id, /^[0-9a-z]+$/.test(number) ? parseInt(number, 36) : 0);
}

/** The game with that number, the latest with that share code, or for no text the latest of all. */
export function findGame(db: Database, text: string): Session | undefined {
  const { id } = sessions;
  const found = db
    .select({ id })
    .from(sessions)
    .where(matching(text))
    .orderBy(desc(id))
    .limit(1)
    .get();
  return found && getUnsealed(db, found.id);
}

/** Plays a stored log from its seed. Returns what is wrong, if it does not reach the stored state. */
export function audit(
  db: Database,
  session: Session,
  visit?: (heading: string, page: Page) => void,
): string | undefined {
  try {
    const { game, rules, state } = loadGame(db, session);
    const opening = rules.start(secretSetupOf(db, session));
    const viewing = { ...plainViewing(game.catalogue.in(ENGLISH)), assisted: session.hinted };
    visit?.('Start', game.view.board(opening, viewing));
    const reached = replay(rules, opening, movesOf(db, session), (after, move, number) =>
      visit?.(`Move ${number}: ${move}`, game.view.board(after, viewing)),
    );
    const essence = (each: unknown): unknown =>
      JSON.parse(JSON.stringify(game.saves.withoutNews?.(each) ?? each));
    const same = isDeepStrictEqual(essence(reached), essence(state));
    return same ? undefined : 'its log leads to another state than the stored one';
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
