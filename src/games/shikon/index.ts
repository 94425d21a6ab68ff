import type { Game } from '../../engine/game.ts';
import { msg } from '../../i18n/translator.ts';
import { EDITIONS } from './rules/editions.ts';
import { saves } from './rules/saves.ts';
import { playerData, type PlayerData } from './rules/stars.ts';
import type { State } from './rules/state.ts';
import { simulation } from './simulation/index.ts';
import { hints } from './view/hint.ts';
import { view } from './view/index.ts';
import { levelsTool, starsReport } from './view/levels.ts';
import { COLOURS } from './view/tiles.ts';
import { catalogue } from './words/index.ts';

export const shikon: Game<State, PlayerData> = {
  id: 'shikon',
  tag: 'SHI',
  emoji: '⛩️',
  colour: COLOURS.playing,
  editions: EDITIONS,
  saves,
  buckets: [{ id: '' }],
  starters: [
    { label: msg('start-lessons'), options: { lesson: 1 } },
    { label: msg('start-level', { level: 1 }), options: { level: 1 } },
  ],
  catalogue,
  view,
  simulation,
  extras: {
    searches: true,
    hints,
    tools: [levelsTool],
    playerData: { ...playerData, report: starsReport },
  },
};
