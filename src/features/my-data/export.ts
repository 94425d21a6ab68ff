import { setImmediate as nextTurn } from 'node:timers/promises';
import { eq, inArray } from 'drizzle-orm';
import type { Database } from '../../db/database.ts';
import { assistance, nicknames, playerData, players } from '../../db/schema/players.ts';
import { standings, tallies } from '../../db/schema/records.ts';
import { sessions } from '../../db/schema/sessions.ts';
import type { BotServices } from '../../discord/feature.ts';
import { chunks } from '../../engine/lists.ts';
import { countUnsealed } from '../../sessions/end.ts';
import { movesOf, openStateOf } from '../../sessions/load.ts';
import { isSealedSeed } from '../../sessions/modes.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { seedInCode } from '../../sessions/seeds/codes.ts';
import { EXPORTS_AN_HOUR, type Services } from '../../sessions/services.ts';
import { findSessions, gameNumber, type Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';

/** Games read between two turns of the event loop, which takes a few milliseconds. */
const SLICE = 40;

/** The tables of `sessions/` that have rows for a player. Each feature adds its own. */
const OWN_TABLES = { tallies, standings, playerData, nicknames };

function exported(db: Database, session: Session): string {
  const { mode, setup, result, resultSealed, name, ...columns } = session;
  return JSON.stringify({
    ...columns,
    id: gameNumber(session),
    name,
    mode: mode.name,
    seed: setup?.seed ?? null,
    code: setup?.code ?? null,
    ...(result ?? { summary: null, rank: null, tiebreak: null }),
    moves: resultSealed ? null : movesOf(db, session),
    ...openStateOf(db, session),
  });
}

/** A seed key is a share code, so one of a contest that is still open is left out. */
function openSeedKeys(services: Services, player: string): string[] {
  return services.db
    .select()
    .from(assistance)
    .where(eq(assistance.player, player))
    .all()
    .map(({ seedKey }) => seedKey)
    .filter((seedKey) => !isSealedSeed(services, seedInCode(seedKey)));
}

/** Every row that names the player, as pieces of one JSON text. Other players' presses run in between. */
export async function exportPlayer(services: BotServices, player: string): Promise<Buffer[]> {
  const { db, writer, exports, now } = services;
  const wait = exports.take(player, now());
  if (wait > 0)
    throw userError('exports-limit', { most: EXPORTS_AN_HOUR, minutes: Math.ceil(wait / 60_000) });
  await countUnsealed(services, player);

  const pieces = [Buffer.from('{"games": [\n')];
  const ids = db
    .select({ id: sessions.id })
    .from(sessions)
    .where(eq(sessions.player, player))
    .values()
    .flat() as number[];
  for (const slice of chunks(
    ids.sort((a, b) => a - b),
    SLICE,
  )) {
    await nextTurn();
    const games = findSessions(services, inArray(sessions.id, slice)).reverse();
    if (games.length === 0) continue;
    const texts = games.map((session) => exported(db, session));
    pieces.push(Buffer.from((pieces.length > 1 ? ',\n' : '') + texts.join(',\n')));
    // A state shows the unseen map or the solution. Games that were deleted meanwhile are passed over.
    await writer.write(() => noteAssistance(db, player, ...games.filter(({ setup }) => setup)));
  }
  pieces.push(Buffer.from('\n]'));

  const add = async (sections: Record<string, unknown> = {}): Promise<void> => {
    for (const [name, rows] of Object.entries(sections))
      pieces.push(Buffer.from(`,\n"${name}": ${JSON.stringify(rows)}`));
    await nextTurn();
  };
  for (const [name, table] of Object.entries(OWN_TABLES))
    await add({ [name]: db.select().from(table).where(eq(table.player, player)).all() });
  await add({ assistance: openSeedKeys(services, player) });
  for (const feature of services.features)
    await add(feature.personalData?.export(services, player));
  await add({ player: db.select().from(players).where(eq(players.id, player)).get() ?? null });
  return [...pieces, Buffer.from('}\n')];
}
