import { scaleLinear, type ScaleLinear } from 'd3-scale';
import {
  curveLinear,
  curveStepAfter,
  line,
  symbol,
  symbolCircle,
  symbolSquare,
  symbolTriangle,
} from 'd3-shape';
import type { Chart, Series } from '../engine/pictures.ts';
import { digits, element, svg } from './svg.ts';

// A phone shows an embed's picture about 300 px wide, so a unit here is about a pixel there.
const WIDTH = 320;
const HEIGHT = 180;
const TEXT_SIZE = 11;
const DIGIT_WIDTH = 0.7 * TEXT_SIZE;
const MARGIN = { top: 12, right: 14, bottom: 22, left: 16 };
const WIDEST_BAR = 28;

// The chart brings its own ground, since one picture serves both of Discord's themes.
const INK = { ground: '#1e1f22', grid: '#3a3c42', divider: '#80848e', text: '#dbdee1' };
/** Those of Twemoji's coloured shapes, which a legend uses. */
const COLOURS: Record<Series['colour'], string> = {
  blue: '#55acee',
  red: '#f0505f',
  green: '#78b159',
  yellow: '#fdcb58',
  grey: '#a3a8b0',
};
const MARKS = {
  down: { type: symbolTriangle, turn: 180, fill: COLOURS.red },
  circle: { type: symbolCircle, turn: 0, fill: COLOURS.green },
  diamond: { type: symbolSquare, turn: 45, fill: COLOURS.blue },
  square: { type: symbolSquare, turn: 0, fill: COLOURS.yellow },
};

type Scale = ScaleLinear<number, number>;
interface Scales {
  x: Scale;
  y: Scale;
}

const yTicks = (y: Scale, whole: boolean): number[] =>
  y.ticks(4).filter((tick) => !whole || Number.isInteger(tick));

function plot({ style, colour, points }: Series, { x, y }: Scales): string[] {
  const ink = COLOURS[colour];
  if (style === 'bars') {
    const width = Math.min(WIDEST_BAR, 0.75 * (x(1) - x(0)));
    return points.map(([at, value]) =>
      element('rect', {
        x: x(at) - width / 2,
        y: Math.min(y(0), y(value)),
        width,
        height: Math.abs(y(0) - y(value)),
        fill: ink,
      }),
    );
  }
  // One point makes no line.
  if (points.length <= 1) {
    return points.map(([at, value]) =>
      element('circle', { cx: x(at), cy: y(value), r: 3, fill: ink }),
    );
  }
  const path = line(
    ([at]) => x(at),
    ([, value]) => y(value),
  ).curve(style === 'steps' ? curveStepAfter : curveLinear);
  return [
    element('path', {
      d: path(points) ?? '',
      fill: 'none',
      stroke: ink,
      'stroke-width': 2,
      'stroke-linejoin': 'round',
      'stroke-dasharray': style === 'dashed' ? '5 4' : 'none',
    }),
  ];
}

function drawMarks({ marks = [] }: Chart, { x, y }: Scales): string[] {
  return marks.map((mark) => {
    const { type, turn, fill } = MARKS[mark.shape];
    const transform = `translate(${x(mark.x)} ${y(mark.y)}) rotate(${turn})`;
    return element('path', { d: symbol(type, 64)() ?? '', transform, fill, stroke: INK.ground });
  });
}

function drawDividers({ dividers = [] }: Chart, { x, y }: Scales): string[] {
  const [bottom = 0, top = 0] = y.range();
  let free = -Infinity;
  return dividers
    .toSorted((a, b) => a.x - b.x)
    .map(({ x: at, number }) => {
      const rule = element('path', {
        d: `M${x(at)} ${top - 4}V${bottom}`,
        stroke: INK.divider,
        'stroke-dasharray': '2 2',
      });
      if (number === undefined) return rule;
      // A number moves right rather than cover the one before it.
      const half = (String(number).length * DIGIT_WIDTH) / 2 + 1;
      const centre = Math.max(x(at), free + half);
      free = centre + half;
      return rule + digits(number, { x: centre, y: top - 12, size: TEXT_SIZE, fill: INK.text });
    });
}

export function chartSvg(chart: Chart): string {
  const { series, marks = [], dividers = [], top = 0 } = chart;
  const points = [
    ...series.flatMap((it) => it.points),
    ...marks.map(({ x, y }) => [x, y] as const),
  ];
  const values = [0, top, ...points.map(([, value]) => value)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const numbered = dividers.some(({ number }) => number !== undefined);
  const y = scaleLinear()
    .domain([least, most > least ? most : 1])
    .range([HEIGHT - MARGIN.bottom, MARGIN.top + (numbered ? TEXT_SIZE : 0)])
    .nice(4);
  const levels = yTicks(y, values.every(Number.isInteger));
  const left = MARGIN.left + DIGIT_WIDTH * Math.max(...levels.map((it) => String(it).length));
  const right = WIDTH - MARGIN.right;

  const places = [...points.map(([at]) => at), ...dividers.map((it) => it.x)];
  const [first, last] = places.length ? [Math.min(...places), Math.max(...places)] : [0, 1];
  const room = first === last || series.some(({ style }) => style === 'bars') ? 0.5 : 0;
  const x = scaleLinear([first - room, last + room], [left, right]);

  const text = { size: TEXT_SIZE, fill: INK.text };
  return svg(
    WIDTH,
    HEIGHT,
    element('rect', { width: WIDTH, height: HEIGHT, fill: INK.ground }),
    ...levels.flatMap((level) => [
      element('path', {
        d: `M${left} ${y(level)}H${right}`,
        stroke: level === 0 ? INK.divider : INK.grid,
      }),
      digits(level, { ...text, x: left - 8, y: y(level), anchor: 'end' }),
    ]),
    ...x
      .ticks(6)
      .filter(Number.isInteger)
      .map((tick) => digits(tick, { ...text, x: x(tick), y: HEIGHT - MARGIN.bottom / 2 + 1 })),
    ...drawDividers(chart, { x, y }),
    ...series.flatMap((it) => plot(it, { x, y })),
    ...drawMarks(chart, { x, y }),
  );
}
