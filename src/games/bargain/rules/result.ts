import type { Best, Result } from '../../../engine/rules.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import { LAST_DEPTH } from './balance.ts';
import type { Run } from './run.ts';

const POINTS_A_FLOOR = 10;
const POINTS_FOR_A_WIN = 100;

const MEASURES = { depth: 1, kills: 1, turns: -1 };

/** Runs of different editions cannot be compared. */
export const bestOf = (edition: number, measure: keyof typeof MEASURES, amount: number): Best => ({
  key: `${measure} ${edition}`,
  value: MEASURES[measure] * amount,
  name:
    edition === 1
      ? msg(`best-${measure}`)
      : msg('best-of-edition', { best: msg(`best-${measure}`), edition }),
  text: msg(`best-${measure}.value`, { amount }),
});

export function result(run: Run): Result | undefined {
  if (run.fate === 'playing') return undefined;
  const { edition, depth, turn, kills } = run;
  const won = run.fate === 'victory';
  return {
    won,
    rank: won ? [0, turn] : [LAST_DEPTH + 1 - depth, -kills],
    points: won ? POINTS_FOR_A_WIN : depth * POINTS_A_FLOOR,
    summary: won ? msg('summary-won', { turns: turn }) : msg('summary-fell', { depth, kills }),
    bests: [
      bestOf(edition, 'depth', depth),
      bestOf(edition, 'kills', kills),
      ...(won ? [bestOf(edition, 'turns', turn)] : []),
    ],
  };
}

export const progress = ({ depth, hero }: Run): MessageRef =>
  msg('progress', { depth, floors: LAST_DEPTH, health: hero.health, most: hero.maxHealth });
