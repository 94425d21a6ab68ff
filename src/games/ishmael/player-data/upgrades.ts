// Reads what earlier releases stored about a player.
import { sum } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/options.ts';
import { temptingMistake } from '../coach/reasons.ts';
import { setupOptions } from '../command.ts';
import { BLANK_BOOK, withIdea, type Book, type Puzzle } from '../drills/book.ts';
import { unpack } from '../rules/positions.ts';
import type { Move } from '../rules/turn.ts';
import type { PlayerData } from './index.ts';

interface SecondBook extends Pick<Book, 'streak' | 'longest' | 'answered'> {
  due: { position: string; at: number; rights: number }[];
  /** The decisions, then the hundredths of a hit lost in each of four themes. */
  battles: [number, ...number[]][];
  drill?: { ticket: string; position: string; revisit: boolean; answer?: Move };
}

interface Second {
  simple: SecondBook;
  limbus?: SecondBook;
  usual?: Options;
}

/** It had the simple rules alone. */
interface First extends Pick<SecondBook, 'streak' | 'longest' | 'drill'> {
  due: string[];
}

const BLANK: PlayerData = {
  format: 3,
  simple: BLANK_BOOK,
  limbus: BLANK_BOOK,
  course: {},
  tracker: { revision: 0, taps: [] },
};

/** The wrong move was not stored. Undefined where no move is costly enough to drill. */
function puzzleOf(position: string): Puzzle | undefined {
  const mistake = temptingMistake(unpack(position));
  return mistake && { position, mistake };
}

function upgradeBook({ streak, longest, answered, due, battles, drill }: SecondBook): Book {
  const open = drill && puzzleOf(drill.position);
  return {
    streak,
    longest,
    answered,
    recent: [],
    due: due.flatMap(({ position, at, rights }) => {
      const puzzle = puzzleOf(position);
      return puzzle ? [{ ...withIdea(puzzle), at, rights }] : [];
    }),
    // The four themes were not today's ideas, so only their total carries over.
    battles: battles.map(([decisions, ...losses]) => ({
      decisions,
      lost: sum(losses),
      byIdea: {},
    })),
    drill: open && { ...drill, ...open, focus: {} },
  };
}

const fromSecond = ({ simple, limbus, usual }: Second): PlayerData => ({
  ...BLANK,
  simple: upgradeBook(simple),
  limbus: limbus ? upgradeBook(limbus) : BLANK_BOOK,
  // Simple rules and unlimited EGO were stored as absent, chosen or not. They take today's defaults.
  usual: usual && setupOptions(usual),
});

const fromFirst = ({ due, ...kept }: First): Second => ({
  simple: {
    ...kept,
    answered: 0,
    battles: [],
    due: due.map((position) => ({ position, at: 0, rights: 0 })),
  },
});

export function read(stored: unknown): PlayerData {
  if (!stored) return BLANK;
  const data = stored as PlayerData | Second | First;
  if ('format' in data) return data;
  return fromSecond('due' in data ? fromFirst(data) : data);
}
