import type { Game } from '../../core/game.ts';
import { capitalised } from '../../core/english.ts';
import { hint } from './hint.ts';
import { RULES } from './legend.ts';
import { LESSONS } from './lessons.ts';
import { moves, play } from './play.ts';
import { progress, result } from './result.ts';
import { simulation } from './simulation.ts';
import { SOLUTION_BUTTON, solutionPage } from './solution.ts';
import { start } from './start.ts';
import { DIFFICULTIES, type State } from './state.ts';
import { view } from './view.ts';

const DEFAULTS = { difficulty: 'normal', wards: 'permanent' };

export const shikon: Game<State> = {
  id: 'shikon',
  tag: 'SHI',
  title: 'Ichirei Shikon',
  emoji: '⛩️',
  pitch: 'A puzzle: fuse souls into spirits and purify the realm before the demonic aura spreads',
  edition: 1,
  format: 1,
  options: [
    {
      name: 'difficulty',
      description: 'How long and tight the puzzle is (normal if left out)',
      kind: 'choice',
      choices: DIFFICULTIES.map((value) => ({ value, label: capitalised(value) })),
      default: DEFAULTS.difficulty,
    },
    {
      name: 'wards',
      description: 'Whether warded cells stay safe for good (the default) or for a few spreads',
      kind: 'choice',
      choices: ['permanent', 'fading'].map((value) => ({ value, label: capitalised(value) })),
      default: DEFAULTS.wards,
    },
    {
      name: 'lesson',
      description: `Play one of the ${LESSONS.length} short lessons instead. Start with 1`,
      kind: 'integer',
      min: 1,
      max: LESSONS.length,
    },
  ],
  dailyOptions: DEFAULTS,
  rules: RULES,
  measures: { wins: 'Realms purified', points: 'Score against par' },

  canonical: (setup) =>
    setup.options.lesson === undefined
      ? setup
      : { seed: 'lesson', options: { ...DEFAULTS, lesson: setup.options.lesson } },
  isPractice: ({ lesson }) => lesson !== undefined,
  searches: true,

  start,
  moves,
  play,
  result,
  assists: ({ undone }) => (undone ? ['undo'] : []),
  progress,
  view,
  aside: solutionPage,
  consolation: SOLUTION_BUTTON,
  hint,
  simulation,
};
