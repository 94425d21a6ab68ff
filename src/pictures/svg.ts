import { join } from 'node:path';

/** Where the build puts the font and the art, whether this file runs from src/ or from dist/. */
export const ASSETS = join(import.meta.dirname, '../../dist/assets');
export const FONT = 'DejaVuSans-Bold.ttf';

/** `children` is markup. Attributes are numbers and our own names, never a user's text. */
export function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (string | number)[]
): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export const svg = (width: number, height: number, ...children: string[]): string =>
  element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` },
    ...children,
  );

/** A number whose middle is at the height `y`. */
export const digits = (
  text: string | number,
  place: { x: number; y: number; size: number; fill: string; anchor?: 'middle' | 'end' },
): string =>
  element(
    'text',
    {
      x: place.x,
      y: place.y + place.size * 0.36,
      fill: place.fill,
      'font-size': place.size,
      'text-anchor': place.anchor ?? 'middle',
    },
    text,
  );
