import type { Picture } from '../../../engine/pictures.ts';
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

/** The final score to expect after each turn, over bars of what moved it in that turn. */
export function battleChart(
  t: Translator,
  { turns, budget, position }: Battle,
  totals: Story,
): Picture {
  const start = par(turns, budget, position);
  const steps = totals.map(({ cost, luck }, turn) => ({
    turn,
    expected: start - cost + luck,
    cost: cost - (totals[turn - 1]?.cost ?? 0),
    luck: luck - (totals[turn - 1]?.luck ?? 0),
  }));
  return {
    kind: 'chart',
    description: t('chart-battle'),
    series: [
      // Bad luck hangs below the mistake's bar, which is drawn over it.
      {
        style: 'bars',
        colour: 'yellow',
        points: steps.map(({ turn, cost, luck }) => [turn, luck < 0 ? luck - cost : luck]),
      },
      { style: 'bars', colour: 'red', points: steps.map(({ turn, cost }) => [turn, -cost]) },
      {
        style: 'line',
        colour: 'blue',
        points: steps.map(({ turn, expected }) => [turn, expected]),
      },
    ],
    marks: steps
      .filter(isCostly)
      .map(({ turn, expected }) => ({ x: turn, y: expected, shape: 'down' })),
  };
}
