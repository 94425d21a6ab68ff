import { SetupError } from '../app/setup-error.ts';
import { readDatabase, type Database } from '../db/database.ts';
import type { Page } from '../engine/screen.ts';
import { counted } from '../i18n/english.ts';
import { audit, findGame, gameIds } from '../sessions/audit.ts';
import { gameNumber, getUnsealed, openSetupOf } from '../sessions/session.ts';
import { withStoredGames } from './stored.ts';

function print(heading: string, page: Page): void {
  const { title, body, fields = [] } = page;
  const lines = [title, body, ...fields.map(({ name, text }) => `${name}\n${text}`)];
  console.log(`── ${heading} ──\n${lines.join('\n').replace(/\*\*|`|^-# /gm, '')}\n`);
}

function checkAll(db: Database): void {
  const ids = gameIds(db);
  let failed = 0;
  for (const id of ids) {
    const fault = audit(db, getUnsealed(db, id));
    if (!fault) continue;
    failed++;
    console.error(`Game ${gameNumber({ id })}: ${fault}`);
  }
  console.log(
    `${counted(ids.length, 'game')} checked: ${failed} did not replay to the stored state.`,
  );
  if (failed > 0) process.exitCode = 1;
}

function printGame(db: Database, asked: string): void {
  const session = findGame(db, asked);
  if (!session) {
    throw new SetupError(
      asked
        ? 'No stored game has that number or code. A replay in Discord shows both in its footer.'
        : 'No game is stored yet. Play one first.',
    );
  }
  const { code, seed } = openSetupOf(session);
  console.log(`Game ${gameNumber(session)} · ${code} · seed ${JSON.stringify(seed)}\n`);
  const fault = audit(db, session, print);
  if (fault) throw new SetupError(`This game does not check out: ${fault}`);
  console.log('The log leads to the stored state.');
}

export function replay(asked: string[], flags: { all?: boolean; playground?: boolean }): void {
  if (flags.all && asked.length > 0) throw new SetupError('Give a game or --all, not both.');
  withStoredGames(flags.playground, (path) => {
    const db = readDatabase(path);
    // One snapshot, so that a move made meanwhile cannot part a log from its state.
    db.transaction(() => (flags.all ? checkAll(db) : printGame(db, asked.join(' '))));
  });
}
