import type { Game } from '../../core/game.ts';
import { phrase } from '../../core/words.ts';
import { EDITIONS } from './rules/editions.ts';
import { saves } from './rules/saves.ts';
import { notebook, type Notebook } from './rules/stars.ts';
import type { State } from './rules/state.ts';
import { simulation } from './simulation/index.ts';
import { hints } from './view/hint.ts';
import { view } from './view/index.ts';
import { levelsTool, starsReport } from './view/levels.ts';
import { COLOURS } from './view/tiles.ts';
import { catalogue } from './words/index.ts';

export const shikon: Game<State, Notebook> = {
  id: 'shikon',
  tag: 'SHI',
  emoji: '⛩️',
  colour: COLOURS.playing,
  editions: EDITIONS,
  saves,
  ledgers: [{ id: '' }],
  starters: [
    { label: phrase('start-lessons'), options: { lesson: 1 } },
    { label: phrase('start-level', { level: 1 }), options: { level: 1 } },
  ],
  words: catalogue,
  view,
  extras: {
    searches: true,
    hints,
    simulation,
    tools: [levelsTool],
    notebook: { ...notebook, report: starsReport },
  },
};
