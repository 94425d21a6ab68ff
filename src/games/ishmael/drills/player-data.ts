import type { Ending } from '../../../engine/extras.ts';
import { sum } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/options.ts';
import type { Battle } from '../rules/battle.ts';
import { unpack } from '../rules/positions.ts';
import { accuracyOf, cents } from '../rules/result.ts';
import { rulesetIdOf, type RulesetId } from '../rules/rulesets.ts';
import type { Move } from '../rules/turn.ts';
import { themeOf, THEMES, type Theme } from './themes.ts';

export interface Drill {
  /** Names this draw in its buttons, so that no other message can answer it. */
  ticket: string;
  /** Packed. */
  position: string;
  /** It is one of the player's past mistakes. */
  revisit: boolean;
  /** The theme that the player asked for. */
  focus?: Theme;
  answer?: Move;
}

/** A missed position. It comes back once `Book.answered` reaches `at`. */
export interface Due {
  position: string;
  at: number;
  /** Right answers since it was last missed. */
  rights: number;
}

/** One battle: its real choices, and the hundredths of a hit lost in each theme, in THEMES' order. */
export type Form = [decisions: number, ...losses: number[]];

/** Practice under one set of rules. */
export interface Book {
  streak: number;
  longest: number;
  answered: number;
  due: Due[];
  /** Up with a miss and down with a right answer, so it follows present form. */
  misses: Record<Theme, number>;
  /** The latest last. */
  battles: Form[];
  drill?: Drill;
}

export interface PlayerData extends Record<RulesetId, Book> {
  /** The options of the last battle that the player set up. */
  usual?: Options;
}

/** Drills until a position returns, by its right answers so far. With one more it retires. */
const GAPS = [3, 8];
const MOST_DUE = 40;
const MOST_MISSES = 8;
const MISTAKES_DRILLED = 3;
export const BATTLES_KEPT = 10;

const BLANK: Book = {
  streak: 0,
  longest: 0,
  answered: 0,
  due: [],
  misses: { defend: 0, ego: 0, match: 0, deck: 0 },
  battles: [],
};

/** As format 1 stored it, for the simple rules. */
interface FirstPlayerData extends Pick<Book, 'streak' | 'longest' | 'drill'> {
  due: string[];
  misses: Record<'defend' | 'ego' | 'streak' | 'cards', number>;
}

export function read(stored: unknown): PlayerData {
  if (!stored) return { simple: BLANK, limbus: BLANK };
  if (!Object.hasOwn(stored, 'due')) return stored as PlayerData;
  const { due, misses, ...kept } = stored as FirstPlayerData;
  const simple = {
    ...BLANK,
    ...kept,
    due: due.map((position) => ({ position, at: 0, rights: 0 })),
    misses: {
      defend: misses.defend,
      ego: misses.ego,
      match: Math.max(misses.streak, misses.cards),
      deck: 0,
    },
  };
  return { simple, limbus: BLANK };
}

const tallied = (misses: Book['misses'], theme: Theme, by: 1 | -1): Book['misses'] => ({
  ...misses,
  [theme]: Math.min(MOST_MISSES, Math.max(0, misses[theme] + by)),
});

/** Puts these first, in place of any entries for the same positions. */
const filed = (due: Due[], entries: Due[]): Due[] =>
  [
    ...entries,
    ...due.filter(({ position }) => entries.every((entry) => entry.position !== position)),
  ].slice(0, MOST_DUE);

export function noteAnswer(
  book: Book,
  drill: Drill,
  answer: Move,
  theme: Theme,
  right: boolean,
): Book {
  const { position } = drill;
  const answered = book.answered + 1;
  const before = book.due.find((entry) => entry.position === position);
  const rights = right ? (before?.rights ?? GAPS.length) + 1 : 0;
  const gap = GAPS[rights];
  const streak = right ? book.streak + 1 : 0;
  return {
    ...book,
    answered,
    streak,
    longest: Math.max(streak, book.longest),
    due:
      gap === undefined
        ? book.due.filter((entry) => entry !== before)
        : filed(book.due, [{ position, at: answered + gap, rights }]),
    misses: tallied(book.misses, theme, right ? -1 : 1),
    drill: { ...drill, answer },
  };
}

export function noteEnded(
  playerData: PlayerData,
  battle: Battle,
  { assisted }: Ending,
): PlayerData {
  const rules = rulesetIdOf(battle.position);
  const book = playerData[rules];
  const mistakes = battle.mistakes.map(({ position, move, cost }) => ({
    position,
    cost,
    theme: themeOf(unpack(position), move),
  }));
  const drilled = mistakes.slice(0, MISTAKES_DRILLED);
  const losses = THEMES.map((theme) =>
    cents(sum(mistakes.filter((each) => each.theme === theme).map(({ cost }) => cost))),
  );
  const form: Form = [accuracyOf(battle).mattered, ...losses];
  const next: Book = {
    ...book,
    due: filed(
      book.due,
      drilled.map(({ position }) => ({ position, at: book.answered, rights: 0 })),
    ),
    misses: drilled.reduce((misses, { theme }) => tallied(misses, theme, 1), book.misses),
    battles:
      assisted || form[0] === 0 ? book.battles : [...book.battles, form].slice(-BATTLES_KEPT),
  };
  return { ...playerData, [rules]: next };
}
