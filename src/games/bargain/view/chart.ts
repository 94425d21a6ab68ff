import { at } from '../../../engine/lists.ts';
import { CHART_MARKS, type Chart, type Picture } from '../../../engine/pictures.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { Moment, Story } from '../story.ts';

const SIGNED = 'diamond';

export const chartLegend = (t: Translator): string =>
  t('chart-legend', { signed: CHART_MARKS[SIGNED] });

/** Health by turn, with floors and signings marked. A run of no turns has none. */
export function chartOf(t: Translator, { moments }: Story): Picture | undefined {
  const last = at(moments, moments.length - 1);
  if (last.turn === 0) return undefined;
  const rising = (figure: 'depth' | 'deals'): Moment[] =>
    moments.filter((moment, i) => moment[figure] > (moments[i - 1]?.[figure] ?? 0));
  const points = (figure: 'health' | 'maxHealth'): [number, number][] =>
    moments.map((moment) => [moment.turn, moment[figure]]);
  const chart: Chart = {
    kind: 'chart',
    series: [
      { style: 'dashed', colour: 'grey', points: points('maxHealth') },
      { style: 'line', colour: 'red', points: points('health') },
    ],
    marks: rising('deals').map(({ turn, health }) => ({ x: turn, y: health, shape: SIGNED })),
    dividers: rising('depth').map(({ turn, depth }) => ({ x: turn, number: depth })),
  };
  const description = t('chart-description', {
    turns: last.turn,
    first: at(moments, 0).health,
    last: last.health,
    depth: last.depth,
  });
  return { ...chart, description };
}
