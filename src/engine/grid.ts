export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const DIRECTIONS = ['n', 'e', 's', 'w'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Record<Direction, Point> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

export function stepped({ x, y }: Point, direction: Direction, times = 1): Point {
  const step = STEPS[direction];
  return { x: x + step.x * times, y: y + step.y * times };
}

export const manhattan = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const inside = ({ width, height }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** Cells are numbered row by row. */
export const cellAt = ({ width }: Size, { x, y }: Point): number => y * width + x;

export const pointOf = ({ width }: Size, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

export const neighbours = (size: Size, point: Point): Point[] =>
  DIRECTIONS.map((direction) => stepped(point, direction)).filter((next) => inside(size, next));
