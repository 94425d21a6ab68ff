import { at } from '../../../engine/lists.ts';

/** Each is about one idea. Their words are `chapter-<id>` in the catalogue. */
export const CHAPTERS = [
  'courage',
  'chain',
  'wisdom',
  'love',
  'harmony',
  'timing',
  'wards',
  'mastery',
] as const;
export type Chapter = (typeof CHAPTERS)[number];

export const LEVELS_A_CHAPTER = 5;
export const LAST_LEVEL = CHAPTERS.length * LEVELS_A_CHAPTER;

export const chapterOf = (level: number): Chapter =>
  at(CHAPTERS, Math.floor((level - 1) / LEVELS_A_CHAPTER));
