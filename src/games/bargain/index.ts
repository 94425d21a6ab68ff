import type { Game } from '../../core/game.ts';
import { startRun } from './descent.ts';
import { LAST_DEPTH } from './generate.ts';
import { movesOf, play } from './play.ts';
import type { Run } from './run.ts';
import { SIMULATION } from './simulation/index.ts';
import { formOf, ledgerOf } from './view/contracts.ts';
import { resultOf } from './view/ending.ts';
import { DEALS_TOPIC } from './view/pad.ts';
import { RULES } from './view/rules.ts';
import { screenOf } from './view/screen.ts';

export const bargain: Game<Run> = {
  id: 'bargain',
  tag: 'BAR',
  title: 'Bargain',
  emoji: '😈',
  pitch: 'Fight down seven floors of sin, where every power is a deal with a price',
  edition: 1,
  format: 1,
  options: [],
  dailyOptions: {},
  rules: RULES,
  measures: { wins: 'Sin Lords slain', points: 'Depth' },

  start: ({ seed }) => startRun(seed),
  moves: movesOf,
  play,
  result: resultOf,
  progress: ({ depth, hero }) =>
    `Floor ${depth} of ${LAST_DEPTH}, ${hero.health}/${hero.maxHealth} health`,

  view: screenOf,
  aside: (run, topic) => (topic === DEALS_TOPIC ? ledgerOf(run) : undefined),
  form: formOf,
  simulation: SIMULATION,
};
