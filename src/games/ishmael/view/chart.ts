import type { Picture, Series } from '../../../engine/pictures.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { isCostly, par } from '../coach/solver.ts';
import { play, type Battle } from '../rules/battle.ts';

/** The running totals of a battle, at its opening and after each turn. */
export type Story = Pick<Battle, 'cost' | 'luck'>[];

export function story(opening: Battle, moves: string[]): Story {
  const states = [opening];
  let battle = opening;
  for (const move of moves) {
    const played = play(battle, move);
    if (!played.ok) break;
    battle = played.state;
    // The tutor's stops are moves, but not turns.
    states[battle.marks.length] = battle;
  }
  return states.map(({ cost, luck }) => ({ cost, luck }));
}

/** The final score to expect after each turn. Mistakes alone move the grey line, and luck the blue one too. */
export function battleChart(
  t: Translator,
  { turns, budget, position }: Battle,
  totals: Story,
): Picture {
  const start = par(turns, budget, position);
  const line = (hitsOf: (total: Story[number]) => number): Series['points'] =>
    totals.map((total, turn) => [turn, hitsOf(total)]);
  return {
    kind: 'chart',
    description: t('chart-battle'),
    series: [
      { style: 'dashed', colour: 'grey', points: line(({ cost }) => start - cost) },
      { style: 'line', colour: 'blue', points: line(({ cost, luck }) => start - cost + luck) },
    ],
    marks: totals.flatMap(({ cost }, turn) =>
      isCostly({ cost: cost - (totals[turn - 1]?.cost ?? 0) })
        ? [{ x: turn, y: start - cost, shape: 'down' as const }]
        : [],
    ),
  };
}
