import { COURAGE, FRIENDSHIP, HARMONY, LOVE, WISDOM, type Kind } from '../rules/pieces.ts';
import type { Difficulty } from '../rules/state.ts';

type Span = readonly [least: number, most: number];

/** How to lay out a board, and what par makes it worth playing. */
export interface BoardSpec {
  /** The width, and separately the height. */
  side: Span;
  interval: Span;
  patches: Span;
  /** Cells in each patch of aura. */
  patch: Span;
  /** Souls of Courage, Friendship, Love and Wisdom. */
  souls: readonly Span[];
  /** The chance that a soul is dealt close to one of its kind. */
  nearOwnKind: number;
  par: Span;
  /** If given, each patch starts ringed by wards, which stop this many spreads. */
  wardStrength?: Span;
}

/** A named setting, such as Ember Fields, whose boards need one spirit. Its `specs` are edition 1's. */
interface Place {
  id: string;
  spirit: Kind;
  specs: Record<Difficulty, BoardSpec>;
}

type Common = Omit<BoardSpec, 'souls'>;

// prettier-ignore
const [EASY, NORMAL, HARD]: [Common, Common, Common] = [
  { side: [6, 6], interval: [5, 6], patches: [2, 2], patch: [2, 5], nearOwnKind: 0.3, par: [3, 6] },
  { side: [7, 8], interval: [5, 6], patches: [3, 3], patch: [2, 5], nearOwnKind: 0.1, par: [6, 10] },
  { side: [8, 8], interval: [5, 6], patches: [4, 4], patch: [1, 2], nearOwnKind: 0, par: [10, 14] },
];

// Harmony outdoes every other spirit, so most places lack one of the four souls or have only one.
// prettier-ignore
export const PLACES: readonly Place[] = [
  {
    id: 'ember-fields',
    spirit: COURAGE,
    specs: {
      easy: { ...EASY, souls: [[4, 4], [3, 5], [1, 2], [0, 1]] },
      normal: { ...NORMAL, souls: [[4, 4], [4, 6], [1, 2], [1, 1]] },
      hard: { ...HARD, par: [9, 14], interval: [6, 7], patches: [5, 5], souls: [[4, 4], [6, 6], [1, 2], [1, 1]] },
    },
  },
  {
    id: 'bamboo-grove',
    spirit: FRIENDSHIP,
    specs: {
      easy: { ...EASY, souls: [[3, 4], [6, 8], [0, 2], [0, 0]] },
      normal: { ...NORMAL, souls: [[3, 3], [8, 10], [0, 0], [0, 2]] },
      hard: { ...HARD, par: [9, 14], interval: [5, 7], souls: [[1, 2], [7, 8], [1, 2], [1, 1]] },
    },
  },
  {
    id: 'blossom-hill',
    spirit: LOVE,
    specs: {
      easy: { ...EASY, nearOwnKind: 0.6, souls: [[2, 3], [2, 3], [6, 7], [0, 0]] },
      normal: { ...NORMAL, souls: [[2, 3], [2, 3], [6, 7], [0, 0]] },
      hard: { ...HARD, souls: [[2, 2], [2, 3], [6, 7], [0, 0]] },
    },
  },
  {
    id: 'crystal-springs',
    spirit: WISDOM,
    specs: {
      easy: { ...EASY, patch: [1, 3], nearOwnKind: 0.5, souls: [[3, 4], [1, 2], [0, 0], [6, 7]] },
      normal: { ...NORMAL, interval: [6, 7], patch: [1, 3], souls: [[3, 4], [3, 4], [0, 0], [6, 7]] },
      hard: { ...HARD, interval: [6, 7], souls: [[3, 3], [6, 6], [0, 0], [6, 6]] },
    },
  },
  {
    id: 'rainbow-bridge',
    spirit: HARMONY,
    specs: {
      easy: { ...EASY, souls: [[2, 4], [2, 4], [2, 3], [2, 3]] },
      normal: { ...NORMAL, souls: [[3, 4], [3, 4], [2, 3], [2, 3]] },
      hard: { ...HARD, patch: [2, 3], souls: [[3, 3], [3, 4], [2, 3], [2, 3]] },
    },
  },
];
