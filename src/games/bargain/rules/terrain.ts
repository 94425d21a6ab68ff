import { cellAt, stepped, type Direction, type Point } from '../../../engine/grid.ts';
import { balanceOf } from './balance.ts';
import { isFree } from './ground.ts';
import { PATCHES, type Patch } from './kinds.ts';
import type { Run } from './run.ts';
import type { Additions } from './second-edition.ts';

// Terrain treats the hero and enemies alike.

export interface Harm {
  cause: Patch;
  amount: number;
}

export const patchAt = ({ floor, sin }: Run, point: Point): Patch | undefined =>
  floor.patches?.includes(cellAt(floor, point)) ? PATCHES[sin] : undefined;

const harmBy = (run: Run, cause: keyof Additions['terrain']): Harm => ({
  cause,
  amount: balanceOf(run).terrain?.[cause] ?? 0,
});

const HARMFUL: readonly Patch[] = ['snare', 'ember', 'maw'];

export const hasHarmfulTerrain = ({ floor, sin }: Run): boolean =>
  floor.patches !== undefined && HARMFUL.includes(PATCHES[sin]);

/** Moves somebody one step, or further over silk, and gives the harm that they come to. */
export function tread(run: Run, body: Point, direction: Direction): Harm | undefined {
  ({ x: body.x, y: body.y } = stepped(body, direction));
  const patch = patchAt(run, body);
  if (patch === 'silk' && isFree(run, stepped(body, direction))) return tread(run, body, direction);
  if (patch === 'snare') {
    const cell = cellAt(run.floor, body);
    run.floor = { ...run.floor, patches: run.floor.patches?.filter((other) => other !== cell) };
  }
  return patch === 'snare' || patch === 'ember' ? harmBy(run, patch) : undefined;
}

/** The harm of a turn spent without a step. */
export const linger = (run: Run, body: Point): Harm | undefined =>
  patchAt(run, body) === 'maw' ? harmBy(run, 'maw') : undefined;

/** What the ground under either of them adds to a blow that is not marked. */
export function edgeOf(run: Run, striker: Point, struck: Point): Harm | undefined {
  if (patchAt(run, striker) === 'dais') return harmBy(run, 'dais');
  return patchAt(run, struck) === 'mirror' ? harmBy(run, 'mirror') : undefined;
}

export const isMired = (run: Run, body: Point): boolean => patchAt(run, body) === 'mire';
