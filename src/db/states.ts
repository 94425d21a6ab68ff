import type { Game } from '../engine/game.ts';

/** A stored state in today's format. Throws if it is no JSON, or a newer release wrote it. */
export function readState({ saves }: Game, format: number, json: string): unknown {
  if (format > saves.format)
    throw new RangeError(`Its format, ${format}, is newer than this release`);
  const stored: unknown = JSON.parse(json);
  return format === saves.format ? stored : saves.upgrade(stored, format);
}

const STATES_KEPT = 500;

/** What each game was last written with. The row stays the truth: this only spares parsing it. */
const written = new Map<number, { json: string; state: unknown }>();

export function writeState(session: number, state: unknown): string {
  const json = JSON.stringify(state);
  if (written.size >= STATES_KEPT) written.clear();
  written.set(session, { json, state });
  return json;
}

export function stateOf(game: Game, row: { id: number; format: number; state: string }): unknown {
  const last = written.get(row.id);
  return last?.json === row.state && row.format === game.saves.format
    ? last.state
    : readState(game, row.format, row.state);
}
