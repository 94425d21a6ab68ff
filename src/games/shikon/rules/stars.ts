import type { PlayerDataHooks } from '../../../engine/extras.ts';
import { range } from '../../../engine/lists.ts';
import { LAST_LEVEL } from './chapters.ts';
import { isWon } from './result.ts';
import type { State } from './state.ts';

export interface PlayerData {
  /** The most earned on each level, in order. */
  stars: number[];
}

export const MOST_STARS = 3;

/** What a win now would earn: one star, two within par, and three if this attempt also had no help. */
export function starsForWin(state: State, assisted: boolean): number {
  if (state.moves > state.puzzle.par) return 1;
  return assisted || state.undone ? 2 : MOST_STARS;
}

export const starsOf = (state: State, assisted: boolean): number =>
  isWon(state) ? starsForWin(state, assisted) : 0;

/** The first level not yet solved, or else the first that has a star left to earn. */
export function nextLevel({ stars }: PlayerData): number | undefined {
  const index = stars.includes(0)
    ? stars.indexOf(0)
    : stars.findIndex((earned) => earned < MOST_STARS);
  return index < 0 ? undefined : index + 1;
}

export const playerData: PlayerDataHooks<State, PlayerData> = {
  read: (stored) => ({ stars: range(LAST_LEVEL).map(() => 0), ...(stored as Partial<PlayerData>) }),
  noteEnded({ stars }, state, { assisted }) {
    const { origin } = state.puzzle;
    const earned = starsOf(state, assisted);
    const level = 'level' in origin ? origin.level : 0;
    return { stars: stars.map((old, i) => (i + 1 === level ? Math.max(old, earned) : old)) };
  },
};
