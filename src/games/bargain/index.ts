import type { Game } from '../../engine/game.ts';
import { BOOK, type Book } from './book.ts';
import { EDITIONS } from './rules/editions.ts';
import type { Run } from './rules/run.ts';
import { saves } from './rules/saves.ts';
import { SIMULATION } from './simulation/index.ts';
import { storyOf } from './story.ts';
import { INK } from './view/deals.ts';
import { view } from './view/index.ts';
import { catalogue } from './words/index.ts';

export const bargain: Game<Run, Book> = {
  id: 'bargain',
  tag: 'BAR',
  emoji: '😈',
  colour: INK,
  editions: EDITIONS,
  saves,
  buckets: [{ id: '' }],
  catalogue,
  view,
  simulation: SIMULATION,
  extras: { story: storyOf, playerData: BOOK },
};
