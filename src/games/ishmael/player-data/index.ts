import type { Ending } from '../../../engine/extras.ts';
import type { Options } from '../../../engine/options.ts';
import { isCostly } from '../coach/solver.ts';
import type { Course } from '../course/progress.ts';
import {
  withDue,
  withIdea,
  withoutPositions,
  type BattleRecord,
  type Book,
  type Missed,
} from '../drills/book.ts';
import { hasTutor, type Battle, type Mistake } from '../rules/battle.ts';
import { unpack } from '../rules/positions.ts';
import { accuracyOf } from '../rules/result.ts';
import { RULESET_IDS, rulesetIdOf, type RulesetId } from '../rules/rulesets.ts';
import type { Tracker } from '../tracker/taps.ts';

export interface PlayerData extends Record<RulesetId, Book> {
  format: 3;
  /** The options of the last battle that the player set up. */
  usual?: Options;
  course: Course;
  tracker: Tracker;
}

const COSTLIEST_DRILLED = 3;
const BATTLES_KEPT = 30;

export interface Explained extends Missed {
  cost: number;
}

/** The costly ones, costliest first, each with the idea that it missed. */
export const explain = (mistakes: Mistake[]): Explained[] =>
  mistakes
    .filter(isCostly)
    .map(({ position, move, cost }) => ({ ...withIdea({ position, mistake: move }), cost }))
    .sort((a, b) => b.cost - a.cost);

function changeBooks(
  playerData: PlayerData,
  mistakes: Explained[],
  change: (book: Book, own: Explained[]) => Partial<Book>,
): PlayerData {
  return RULESET_IDS.reduce((data, rules) => {
    const own = mistakes.filter(({ position }) => rulesetIdOf(unpack(position)) === rules);
    return { ...data, [rules]: { ...data[rules], ...change(data[rules], own) } };
  }, playerData);
}

/** The costliest few become drills, and so does each idea's costliest, which its theme opens on. */
export const addToDrills = (playerData: PlayerData, mistakes: Explained[]): PlayerData =>
  changeBooks(playerData, mistakes, ({ due, answered }, own) => {
    const entries = own
      .filter(
        ({ idea }, i) => i < COSTLIEST_DRILLED || own.findIndex((each) => each.idea === idea) === i,
      )
      .map(({ position, mistake, idea }) => ({ position, mistake, idea, at: answered, rights: 0 }));
    return { due: withDue(due, entries) };
  });

export const removeFromDrills = (playerData: PlayerData, mistakes: Explained[]): PlayerData =>
  changeBooks(playerData, mistakes, ({ due }, own) => ({ due: withoutPositions(due, own) }));

const hundredths = (hits: number): number => Math.round(hits * 100);

function recordOf(battle: Battle, mistakes: Explained[]): BattleRecord {
  const byIdea: BattleRecord['byIdea'] = {};
  for (const { idea, cost } of mistakes) {
    if (idea) byIdea[idea] = (byIdea[idea] ?? 0) + hundredths(cost);
  }
  return { decisions: accuracyOf(battle).mattered, lost: hundredths(battle.cost), byIdea };
}

/** A battle with help feeds the drills, but says nothing of how well the player decides. */
export function noteEnded(
  playerData: PlayerData,
  battle: Battle,
  { assisted }: Ending,
): PlayerData {
  const mistakes = explain(battle.mistakes);
  const drilled = addToDrills(playerData, mistakes);
  const record = recordOf(battle, mistakes);
  if (assisted || hasTutor(battle) || record.decisions === 0) return drilled;
  const rules = rulesetIdOf(battle.position);
  const book = drilled[rules];
  return {
    ...drilled,
    [rules]: { ...book, battles: [...book.battles, record].slice(-BATTLES_KEPT) },
  };
}
