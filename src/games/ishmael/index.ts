import type { Game } from '../../engine/game.ts';
import { msg } from '../../i18n/translator.ts';
import { rate } from './coach/solver.ts';
import { fillTables } from './coach/tables.ts';
import { coachTool } from './coach/tool.ts';
import { command, UNLIMITED } from './command.ts';
import { courseTool } from './course/tool.ts';
import { poll } from './drills/poll.ts';
import { drillTool } from './drills/tool.ts';
import { noteEnded, type PlayerData } from './player-data/index.ts';
import { report } from './player-data/report.ts';
import { read } from './player-data/upgrades.ts';
import type { Battle } from './rules/battle.ts';
import { EDITIONS } from './rules/editions.ts';
import { saves } from './rules/saves.ts';
import { simulation } from './simulation/index.ts';
import { story } from './view/chart.ts';
import { hints } from './view/hints.ts';
import { view } from './view/index.ts';
import { COACH_COLOUR } from './view/tiles.ts';
import { catalogue } from './words/index.ts';
import { rulesName } from './words/names.ts';

export const ishmael: Game<Battle, PlayerData> = {
  id: 'ishmael',
  tag: 'ISH',
  emoji: '🎴',
  colour: COACH_COLOUR,
  editions: EDITIONS,
  saves,
  buckets: [
    { id: '', name: rulesName({}) },
    { id: 'limbus', name: rulesName({ rules: 'limbus' }) },
  ],
  command,
  starters: [{ label: msg('start-simple'), options: { rules: 'simple', [UNLIMITED]: true } }],
  catalogue,
  view,
  simulation,
  extras: {
    warmUp: fillTables,
    hints,
    playerData: {
      read,
      noteEnded,
      report,
      noteStarted: (playerData, { options }) => ({ ...playerData, usual: options }),
      usualOptions: ({ usual }) => usual,
    },
    costOf: ({ position }, move) =>
      rate(position).find((rating) => rating.move === move)?.cost ?? 0,
    poll,
    story,
    tools: [drillTool, coachTool, courseTool],
  },
};
