import { COURAGE, FRIENDSHIP, HARMONY, LOVE, WISDOM, type Kind } from '../rules/pieces.ts';
import type { Difficulty } from '../rules/state.ts';
import { PLACES, type Mould } from './places.ts';

/** The second edition's boards of one place, and the spirits that their best line must trigger. */
export interface Realm {
  /** An index into PLACES. */
  place: number;
  spirits: Kind[];
  mould: Mould;
}

/** `souls` has a digit each for Courage, Friendship, Love and Wisdom. The first spirit names the place. */
export const realm = (spirits: Kind[], souls: string, base: Omit<Mould, 'souls'>): Realm => ({
  place: PLACES.findIndex(({ spirit }) => spirit === spirits[0]),
  spirits,
  mould: { ...base, souls: Array.from(souls, (count) => [Number(count), Number(count)] as const) },
});

type Base = Omit<Mould, 'souls'>;

// At most 7×7, so that the board and two menus of places fit a phone.
// prettier-ignore
const [EASY, NORMAL, HARD]: [Base, Base, Base] = [
  { side: [5, 6], interval: [5, 6], patches: [2, 2], patch: [2, 4], kinship: 0.4, par: [3, 6] },
  { side: [6, 7], interval: [4, 5], patches: [3, 3], patch: [1, 3], kinship: 0.2, par: [5, 8] },
  { side: [7, 7], interval: [5, 6], patches: [4, 4], patch: [1, 2], kinship: 0.2, par: [7, 11] },
];

const REALMS: Record<Difficulty, Realm[]> = {
  easy: [
    realm([COURAGE], '4310', EASY),
    realm([FRIENDSHIP], '2701', EASY),
    realm([LOVE], '2260', { ...EASY, kinship: 0.7 }),
    realm([WISDOM], '3106', { ...EASY, patch: [1, 3] }),
    realm([HARMONY], '2222', EASY),
  ],
  normal: [
    realm([COURAGE], '4411', NORMAL),
    realm([FRIENDSHIP], '3700', NORMAL),
    realm([LOVE], '2260', NORMAL),
    realm([WISDOM], '3306', NORMAL),
    realm([HARMONY], '2322', NORMAL),
  ],
  hard: [
    realm([COURAGE, WISDOM], '4305', HARD),
    realm([FRIENDSHIP, HARMONY], '1711', HARD),
    realm([LOVE], '2260', HARD),
    realm([LOVE, HARMONY], '0262', HARD),
    realm([LOVE, HARMONY], '2251', HARD),
    realm([WISDOM], '3306', HARD),
    realm([WISDOM], '3405', HARD),
  ],
};

// A ward that the player lays seldom has time to fade. So the aura is dealt already sealed in by
// wards, and spreads quickly once they go.
const SEALED: Record<Difficulty, Partial<Mould>> = {
  easy: { interval: [2, 2], seals: [1, 1], par: [4, 6] },
  normal: { interval: [3, 3], seals: [1, 1] },
  hard: { interval: [3, 4], seals: [1, 2] },
};

export const realmsOf = (difficulty: Difficulty, fading: boolean): Realm[] =>
  REALMS[difficulty].map((each) =>
    fading ? { ...each, mould: { ...each.mould, ...SEALED[difficulty] } } : each,
  );
