import type { Hints } from '../../engine/extras.ts';
import type { Game } from '../../engine/game.ts';
import { msg } from '../../i18n/translator.ts';
import { askTool } from './coach/ask.ts';
import { fillTables, rate } from './coach/solver.ts';
import { drillTool } from './drills/drill.ts';
import { noteEnded, read, type PlayerData } from './drills/player-data.ts';
import { poll } from './drills/poll.ts';
import { report } from './drills/report.ts';
import { isOver, turnOf, type Battle } from './rules/battle.ts';
import { EDITIONS } from './rules/editions.ts';
import { saves } from './rules/saves.ts';
import { STANDARD } from './rules/turn.ts';
import { simulation } from './simulation/index.ts';
import { advicePage } from './view/advice.ts';
import { helpPage } from './view/help.ts';
import { view } from './view/index.ts';
import { COACH_COLOUR } from './view/tiles.ts';
import { catalogue } from './words/index.ts';
import { rulesName } from './words/names.ts';

/** Advice is a look-up, so there is nothing to find beforehand. */
const hints: Hints<Battle, null> = {
  find: () => null,
  show(battle, _advice, _step, viewing) {
    const { t } = viewing;
    const title = t('hint-title', { turn: turnOf(battle, battle.position) });
    const page = isOver(battle)
      ? helpPage(viewing, EDITIONS.length)
      : advicePage(viewing, title, battle.position);
    return { ...page, rows: [] };
  },
};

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
  starters: [{ label: msg('start-limbus'), options: { ego: STANDARD.ego, rules: 'limbus' } }],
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
      usualOptions: ({ usual }) => usual ?? { ego: STANDARD.ego },
    },
    costOf: ({ position }, move) =>
      rate(position).find((rating) => rating.move === move)?.cost ?? 0,
    poll,
    tools: [drillTool, askTool],
  },
};
