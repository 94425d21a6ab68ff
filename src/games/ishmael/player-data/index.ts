import type { Ending } from '../../../engine/extras.ts';
import type { Options } from '../../../engine/options.ts';
import { ideaOf } from '../coach/reasons.ts';
import { isCostly } from '../coach/solver.ts';
import type { Course } from '../course/progress.ts';
import { dueAt, withDue, withoutPositions, type BattleRecord, type Book } from '../drills/book.ts';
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

function changeBooks(
  playerData: PlayerData,
  mistakes: Mistake[],
  change: (book: Book, own: Mistake[]) => Partial<Book>,
): PlayerData {
  return RULESET_IDS.reduce((data, rules) => {
    const own = mistakes.filter(({ position }) => rulesetIdOf(unpack(position)) === rules);
    return { ...data, [rules]: { ...data[rules], ...change(data[rules], own) } };
  }, playerData);
}

/** The costliest few become drills, and so does each idea's costliest, which its theme opens on. */
export const addToDrills = (playerData: PlayerData, mistakes: Mistake[]): PlayerData =>
  changeBooks(playerData, mistakes, ({ due, answered }, own) => {
    const entries = own
      .filter(isCostly)
      .sort((a, b) => b.cost - a.cost)
      .map(({ position, move }) => dueAt(answered, { position, mistake: move }))
      .filter(
        ({ idea }, i, all) =>
          i < COSTLIEST_DRILLED || all.findIndex((each) => each.idea === idea) === i,
      );
    return { due: withDue(due, entries) };
  });

export const removeFromDrills = (playerData: PlayerData, mistakes: Mistake[]): PlayerData =>
  changeBooks(playerData, mistakes, ({ due }, own) => ({ due: withoutPositions(due, own) }));

const hundredths = (hits: number): number => Math.round(hits * 100);

function recordOf(battle: Battle): BattleRecord {
  const byIdea: BattleRecord['byIdea'] = {};
  for (const { position, move, cost } of battle.mistakes.filter(isCostly)) {
    const idea = ideaOf(unpack(position), move);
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
  const drilled = addToDrills(playerData, battle.mistakes);
  const record = recordOf(battle);
  if (assisted || hasTutor(battle) || record.decisions === 0) return drilled;
  const rules = rulesetIdOf(battle.position);
  const book = drilled[rules];
  return {
    ...drilled,
    [rules]: { ...book, battles: [...book.battles, record].slice(-BATTLES_KEPT) },
  };
}
