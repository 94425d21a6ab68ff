import type { Game } from '../engine/game.ts';

/** A stored state in today's format. Throws if it is no JSON, or a newer release wrote it. */
export function readState({ saves }: Game, format: number, json: string): unknown {
  if (format > saves.format)
    throw new RangeError(`Its format, ${format}, is newer than this release`);
  const stored: unknown = JSON.parse(json);
  return format === saves.format ? stored : saves.upgrade(stored, format);
}
