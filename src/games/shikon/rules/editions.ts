import type { GameOption } from '../../../core/options.ts';
import type { Rules } from '../../../core/rules.ts';
import { phrase } from '../../../core/words.ts';
import { LESSONS } from './lessons.ts';
import { moves, play } from './play.ts';
import { progress, result } from './result.ts';
import { start } from './start.ts';
import { DIFFICULTIES, type State } from './state.ts';

const DEFAULTS = { difficulty: 'normal', wards: 'permanent' };

const OPTIONS: GameOption[] = [
  {
    name: 'difficulty',
    description: phrase('option-difficulty'),
    kind: 'choice',
    choices: DIFFICULTIES.map((value) => ({ value, label: phrase(`difficulty-${value}`) })),
    default: DEFAULTS.difficulty,
  },
  {
    name: 'wards',
    description: phrase('option-wards'),
    kind: 'choice',
    choices: ['permanent', 'fading'].map((value) => ({ value, label: phrase(`wards-${value}`) })),
    default: DEFAULTS.wards,
  },
  {
    name: 'lesson',
    description: phrase('option-lesson', { lessons: LESSONS.length }),
    kind: 'integer',
    min: 1,
    max: LESSONS.length,
  },
];

const FIRST: Rules<State> = {
  edition: 1,
  options: OPTIONS,
  daily: (seed) => ({ edition: 1, seed, options: DEFAULTS }),
  canonical: (setup) =>
    setup.options.lesson === undefined
      ? setup
      : { edition: 1, seed: 'lesson', options: { ...DEFAULTS, lesson: setup.options.lesson } },
  ledger: ({ lesson }) => (lesson === undefined ? '' : null),
  start,
  moves,
  play,
  result,
  assists: ({ undone }) => (undone ? ['undo'] : []),
  progress,
};

export const EDITIONS: readonly Rules<State>[] = [FIRST];
