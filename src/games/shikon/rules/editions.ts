import { at } from '../../../engine/lists.ts';
import type { GameOption } from '../../../engine/options.ts';
import type { Rules } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import { generate } from '../generator/generate.ts';
import { generateGraded } from '../generator/graded.ts';
import { LAST_LEVEL } from './chapters.ts';
import { LESSONS } from './lessons.ts';
import { moves, play } from './play.ts';
import { withParBonus, progress, resultBy, cappedAtPar } from './result.ts';
import { start } from './start.ts';
import { DIFFICULTIES, type Difficulty, type State } from './state.ts';

const DEFAULTS = { difficulty: 'normal', wards: 'permanent' };

const OPTIONS: GameOption[] = [
  {
    name: 'difficulty',
    description: msg('option-difficulty'),
    kind: 'choice',
    choices: DIFFICULTIES.map((value) => ({ value, label: msg(`difficulty-${value}`) })),
    default: DEFAULTS.difficulty,
  },
  {
    name: 'wards',
    description: msg('option-wards'),
    kind: 'choice',
    choices: ['permanent', 'fading'].map((value) => ({ value, label: msg(`wards-${value}`) })),
    default: DEFAULTS.wards,
  },
  {
    name: 'lesson',
    description: msg('option-lesson', { lessons: LESSONS.length }),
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
  bucket: ({ lesson }) => (lesson === undefined ? '' : null),
  start: (setup) => start(generate, setup),
  moves,
  play,
  result: (state) => resultBy(cappedAtPar, state),
  assists: ({ undone }) => (undone ? ['undo'] : []),
  progress,
};

const WEEK: Difficulty[] = ['easy', 'easy', 'normal', 'normal', 'normal', 'hard', 'hard'];

const SECOND: Rules<State> = {
  ...FIRST,
  edition: 2,
  options: [
    ...OPTIONS,
    {
      name: 'level',
      description: msg('option-level', { levels: LAST_LEVEL }),
      kind: 'integer',
      min: 1,
      max: LAST_LEVEL,
    },
  ],
  daily: (seed, weekday) => ({
    edition: 2,
    seed,
    options: { ...DEFAULTS, difficulty: at(WEEK, weekday) },
  }),
  dailyAllows: ['undo'],
  canonical(setup) {
    const { level } = setup.options;
    if (level === undefined) return FIRST.canonical?.(setup) ?? setup;
    return { edition: 2, seed: 'level', options: { ...DEFAULTS, level } };
  },
  bucket: ({ lesson, level }) => (lesson === undefined && level === undefined ? '' : null),
  start: (setup) => start(generateGraded, setup),
  result: (state) => resultBy(withParBonus, state),
};

export const EDITIONS: readonly Rules<State>[] = [FIRST, SECOND];
