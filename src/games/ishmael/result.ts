import type { Result } from '../../core/game.ts';
import { at, chunks } from '../../core/lists.ts';
import { counted, percent } from '../../core/english.ts';
import { isOver, MARKS, marksOf, type Battle, type Mark } from './battle.ts';
import { STANDARD } from './rules.ts';
import { amount, budgetName, MARK_EMOJI } from './view/names.ts';

const LONGEST_STRIP = 40;

/** Over the turns where the choice mattered. */
export function accuracyOf(battle: Battle): { right: number; mattered: number; share: number } {
  const judged = marksOf(battle).filter((mark) => mark !== '-');
  const right = judged.filter((mark) => mark === 'b').length;
  return { right, mattered: judged.length, share: judged.length ? right / judged.length : 1 };
}

/** In a long battle one mark stands for a few turns, and shows the worst of them. */
function stripOf(marks: Mark[]): string {
  return chunks(marks, Math.ceil(marks.length / LONGEST_STRIP))
    .map((turns) => MARK_EMOJI[at(MARKS, Math.max(...turns.map((mark) => MARKS.indexOf(mark))))])
    .join('');
}

/** Only standard battles, because lengths cannot be compared. */
function bestsOf(battle: Battle, share: number): Result['bests'] {
  if (battle.turns !== STANDARD.turns) return [];
  const budget = budgetName(battle.budget);
  return [
    { name: `Hits with ${budget}`, value: battle.hits, text: counted(battle.hits, 'hit') },
    { name: `Accuracy with ${budget}`, value: share, text: percent(share) },
  ];
}

export function result(battle: Battle): Result | undefined {
  if (!isOver(battle)) return undefined;
  const { share } = accuracyOf(battle);
  const flawless = battle.mistakes.length === 0;
  const skill = flawless ? 'no mistakes' : `mistakes cost ${amount(battle.cost)}`;
  return {
    won: flawless,
    // Rounded, so that the same mistakes added up in another order still tie.
    rank: [Number(battle.cost.toFixed(6)), 0 - battle.hits],
    points: Math.round(share * 100),
    summary: `${counted(battle.hits, 'hit')}, ${skill}, ${percent(share)} accuracy`,
    strip: stripOf(marksOf(battle)),
    bests: bestsOf(battle, share),
  };
}
