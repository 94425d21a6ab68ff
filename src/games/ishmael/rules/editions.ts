import type { GameOption } from '../../../core/options.ts';
import type { Rules } from '../../../core/rules.ts';
import { phrase } from '../../../core/words.ts';
import { COACHING, moves, play, start, type Battle } from './battle.ts';
import { progress, result } from './result.ts';
import { MAX_EGO, MAX_TURNS, STANDARD } from './turn.ts';

const OPTIONS: GameOption[] = [
  {
    name: 'turns',
    description: phrase('option-turns', STANDARD),
    kind: 'integer',
    min: 1,
    max: MAX_TURNS,
    default: STANDARD.turns,
    sameLuck: true,
  },
  {
    name: 'ego',
    description: phrase('option-ego', STANDARD),
    kind: 'integer',
    min: 0,
    max: MAX_EGO,
    sameLuck: true,
  },
  {
    name: 'coach',
    description: phrase('option-coach'),
    kind: 'choice',
    choices: COACHING.map((value) => ({ value, label: phrase(`coaching-${value}`) })),
    default: 'verdict',
    personal: true,
  },
];

const FIRST: Rules<Battle> = {
  edition: 1,
  options: OPTIONS,
  daily: (seed) => ({ edition: 1, seed, options: { ...STANDARD, coach: 'verdict' } }),
  start,
  moves,
  play,
  result,
  assists: ({ coaching }) => (coaching === 'tutor' ? ['tutor'] : []),
  progress,
};

export const EDITIONS: readonly Rules<Battle>[] = [FIRST];
