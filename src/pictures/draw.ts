import { join } from 'node:path';
import { renderAsync } from '@resvg/resvg-js';
import type { Picture } from '../engine/pictures.ts';
import { chartSvg } from './chart.ts';
import { ASSETS, FONT } from './svg.ts';
import { tileMapSvg } from './tile-map.ts';

/** Twice the width at which a phone shows it. */
const PIXELS = 640;

/** The drawing thread's task. */
export default async function draw(picture: Picture): Promise<Uint8Array> {
  const svg = picture.kind === 'chart' ? chartSvg(picture) : await tileMapSvg(picture);
  const image = await renderAsync(svg, {
    fitTo: { mode: 'width', value: PIXELS },
    font: {
      loadSystemFonts: false,
      fontFiles: [join(ASSETS, FONT)],
      defaultFontFamily: 'DejaVu Sans',
    },
  });
  return image.asPng();
}
