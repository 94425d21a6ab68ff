import { COURAGE, FRIENDSHIP, HARMONY, LOVE, WISDOM, type Kind } from '../rules/pieces.ts';
import type { Difficulty } from '../rules/state.ts';
import { PLACES, type BoardSpec } from './places.ts';

/** A kind of board in edition 2, and the spirits that its best line must trigger. */
interface Family {
  /** An index into PLACES. */
  place: number;
  spirits: Kind[];
  spec: BoardSpec;
}

/** `souls` has a digit each for Courage, Friendship, Love and Wisdom. The first spirit names the place. */
export const family = (spirits: Kind[], souls: string, base: Omit<BoardSpec, 'souls'>): Family => ({
  place: PLACES.findIndex(({ spirit }) => spirit === spirits[0]),
  spirits,
  spec: { ...base, souls: Array.from(souls, (count) => [Number(count), Number(count)] as const) },
});

type Base = Omit<BoardSpec, 'souls'>;

// prettier-ignore
const [EASY, NORMAL, HARD]: [Base, Base, Base] = [
  { side: [5, 6], interval: [5, 6], patches: [2, 2], patch: [2, 4], nearOwnKind: 0.4, par: [3, 6] },
  { side: [6, 7], interval: [4, 5], patches: [3, 3], patch: [1, 3], nearOwnKind: 0.2, par: [5, 8] },
  { side: [7, 7], interval: [5, 6], patches: [4, 4], patch: [1, 2], nearOwnKind: 0.2, par: [7, 11] },
];

const FAMILIES: Record<Difficulty, Family[]> = {
  easy: [
    family([COURAGE], '4310', EASY),
    family([FRIENDSHIP], '2701', EASY),
    family([LOVE], '2260', { ...EASY, nearOwnKind: 0.7 }),
    family([WISDOM], '3106', { ...EASY, patch: [1, 3] }),
    family([HARMONY], '2222', EASY),
  ],
  normal: [
    family([COURAGE], '4411', NORMAL),
    family([FRIENDSHIP], '3700', NORMAL),
    family([LOVE], '2260', NORMAL),
    family([WISDOM], '3306', NORMAL),
    family([HARMONY], '2322', NORMAL),
  ],
  hard: [
    family([COURAGE, WISDOM], '4305', HARD),
    family([FRIENDSHIP, HARMONY], '1711', HARD),
    family([LOVE], '2260', HARD),
    family([LOVE, HARMONY], '0262', HARD),
    family([LOVE, HARMONY], '2251', HARD),
    family([WISDOM], '3306', HARD),
    family([WISDOM], '3405', HARD),
  ],
};

// A ward that the player lays seldom has time to fade. So the aura is dealt already walled in by
// wards, and spreads quickly once they go.
const WALLED_IN: Record<Difficulty, Partial<BoardSpec>> = {
  easy: { interval: [2, 2], wardStrength: [1, 1], par: [4, 6] },
  normal: { interval: [3, 3], wardStrength: [1, 1] },
  hard: { interval: [3, 4], wardStrength: [1, 2] },
};

export const familiesOf = (difficulty: Difficulty, fading: boolean): Family[] =>
  FAMILIES[difficulty].map((each) =>
    fading ? { ...each, spec: { ...each.spec, ...WALLED_IN[difficulty] } } : each,
  );
