import { range } from '../../../engine/lists.ts';
import type { GameOption } from '../../../engine/options.ts';
import type { Rules, Setup } from '../../../engine/rules.ts';
import { msg } from '../../../i18n/translator.ts';
import { thumbMove } from '../coach/strategy.ts';
import { rulesName } from '../words/names.ts';
import { COACHING, hasTutor, moves, play, playedOut, start, type Battle } from './battle.ts';
import { progress, result } from './result.ts';
import { RULESET_IDS, type RulesetId } from './rulesets.ts';
import { MAX_EGO, MAX_TURNS, STANDARD } from './turn.ts';

export const TURNS_OPTION: GameOption = {
  name: 'turns',
  description: msg('option-turns', STANDARD),
  kind: 'integer',
  min: 1,
  max: MAX_TURNS,
  default: STANDARD.turns,
  sameSeedKey: true,
};

/** A setup without it has unlimited EGO. */
export const EGO_OPTION: GameOption = {
  name: 'ego',
  description: msg('option-ego', STANDARD),
  kind: 'integer',
  min: 0,
  max: MAX_EGO,
  sameSeedKey: true,
};

export const coachOption = (values: readonly string[]): GameOption => ({
  name: 'coach',
  description: msg('option-coach'),
  kind: 'choice',
  choices: values.map((value) => ({ value, label: msg(`coaching-${value}`) })),
  default: 'verdict',
  personal: true,
});

export const rulesOption = (usual: RulesetId): GameOption => ({
  name: 'rules',
  description: msg('option-rules'),
  kind: 'choice',
  choices: RULESET_IDS.map((value) => ({ value, label: rulesName({ rules: value }) })),
  default: usual,
  sameSeedKey: true,
});

// Share codes are packed against these defaults, so they never change. `command.ts` has today's.
const OPTIONS = [TURNS_OPTION, EGO_OPTION, coachOption(COACHING)];

const FIRST: Rules<Battle> = {
  edition: 1,
  options: OPTIONS,
  daily: (seed) => ({ edition: 1, seed, options: { ...STANDARD, coach: 'verdict' } }),
  start,
  moves,
  play,
  result,
  assists: (battle) => (hasTutor(battle) ? ['tutor'] : []),
  progress,
};

/** The rules of thumb must lose this many hits on a daily, so that it tells good players apart. */
const LEAST_LOSS = 0.15;
const CANDIDATES = 40;

function demandingDaily(day: string): Setup {
  const options = { ...STANDARD, coach: 'verdict', rules: 'limbus' };
  const isDemanding = (seed: string): boolean =>
    playedOut({ seed, options }, thumbMove).cost >= LEAST_LOSS;
  const seed = range(CANDIDATES)
    .map((i) => (i === 0 ? day : `${day} try ${i}`))
    .find(isDemanding);
  return { edition: 2, seed: seed ?? day, options };
}

/** Adds the `limbus` rules. A battle under the simple ones is the first edition's, and keeps its code. */
const SECOND: Rules<Battle> = {
  ...FIRST,
  edition: 2,
  options: [...OPTIONS, rulesOption('simple')],
  daily: demandingDaily,
  canonical({ edition, seed, options }) {
    const { rules, ...rest } = options;
    return rules === 'limbus' ? { edition, seed, options } : { edition: 1, seed, options: rest };
  },
  bucket: () => 'limbus',
  result(battle, assisted) {
    const outcome = result(battle, assisted);
    // Hits are luck, so they break no tie.
    return outcome && { ...outcome, rank: [outcome.rank[0], 0] };
  },
};

export const EDITIONS: readonly Rules<Battle>[] = [FIRST, SECOND];
