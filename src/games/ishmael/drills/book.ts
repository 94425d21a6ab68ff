// A player's practice under one set of rules, and when missed positions come back.
import type { Idea } from '../coach/ideas.ts';
import { ideaOf } from '../coach/reasons.ts';
import type { LessonId } from '../course/lesson-ids.ts';
import { unpack } from '../rules/positions.ts';
import type { Move } from '../rules/turn.ts';

export interface Puzzle {
  /** From `pack`. */
  position: string;
  /** The wrong move that it is about. */
  mistake: Move;
}

/** What the player asked to practise. */
export interface Focus {
  idea?: Idea;
  lesson?: LessonId;
}

export interface Drill extends Puzzle {
  /** Names this draw in its buttons, so that no other message can answer it. */
  ticket: string;
  /** It is one of the player's past mistakes. */
  revisit: boolean;
  focus: Focus;
  answer?: Move;
  /** What the answer brought about. */
  retired?: boolean;
  passedLesson?: boolean;
}

export interface Missed extends Puzzle {
  /** Undefined for a subtle call. */
  idea: Idea | undefined;
}

/** It comes back once `Book.answered` reaches `at`. */
export interface Due extends Missed {
  at: number;
  /** Right answers since it was last missed. */
  rights: number;
}

/** One finished battle. Losses are in hundredths of a hit. */
export interface BattleRecord {
  decisions: number;
  lost: number;
  byIdea: Partial<Record<Idea, number>>;
}

export interface Book {
  streak: number;
  longest: number;
  answered: number;
  /** Whether each of the latest answers was right. */
  recent: boolean[];
  due: Due[];
  /** The latest last. */
  battles: BattleRecord[];
  drill?: Drill;
}

export const BLANK_BOOK: Book = {
  streak: 0,
  longest: 0,
  answered: 0,
  recent: [],
  due: [],
  battles: [],
};

/** Drills until a position returns, by its right answers so far. With one more it retires. */
const GAPS = [3, 8];
const MOST_DUE = 40;
const RECENT = 20;

export const withIdea = ({ position, mistake }: Puzzle): Missed => ({
  position,
  mistake,
  idea: ideaOf(unpack(position), mistake),
});

export const withoutPositions = (due: Due[], puzzles: { position: string }[]): Due[] =>
  due.filter((entry) => puzzles.every(({ position }) => position !== entry.position));

/** Puts these first, in place of any entries for the same positions. */
export const withDue = (due: Due[], entries: Due[]): Due[] =>
  [...entries, ...withoutPositions(due, entries)].slice(0, MOST_DUE);

export function noteAnswer(
  book: Book,
  drill: Drill,
  answer: Move,
  right: boolean,
): Book & { drill: Drill } {
  const answered = book.answered + 1;
  const before = book.due.find(({ position }) => position === drill.position);
  const rights = right ? (before?.rights ?? GAPS.length) + 1 : 0;
  const gap = GAPS[rights];
  const streak = right ? book.streak + 1 : 0;
  const puzzle = { position: drill.position, mistake: right ? drill.mistake : answer };
  return {
    ...book,
    answered,
    streak,
    longest: Math.max(streak, book.longest),
    recent: [...book.recent, right].slice(-RECENT),
    due:
      gap === undefined
        ? withoutPositions(book.due, [drill])
        : withDue(book.due, [{ ...withIdea(puzzle), at: answered + gap, rights }]),
    drill: { ...drill, answer, retired: gap === undefined && before !== undefined },
  };
}
