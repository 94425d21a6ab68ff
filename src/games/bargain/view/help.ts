import type { Page } from '../../../engine/screen.ts';
import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { SINS, type Sin } from '../deals/ids.ts';
import { balanceOf, LAST_DEPTH, type Edition } from '../rules/balance.ts';
import { COMMON_KINDS, ELITES, type Kind } from '../rules/kinds.ts';
import { INK } from './deals.ts';
import { sentences } from './phrases.ts';
import { terrainLine, traitLine } from './status.ts';
import { groundTile, heroTile, PLAIN, STRIKER, wallTile } from './tiles.ts';

/** A line on each tile that is neither an enemy nor terrain. */
export function legendOf({ t, tileset }: Display, edition: Edition, sin: Sin): string {
  const legend = {
    hero: heroTile(false, false),
    wall: wallTile(sin),
    marked: groundTile(undefined, true),
    visible: groundTile(undefined, false),
    ...PLAIN,
  };
  return t('help-legend', {
    healing: balanceOf(edition).hero.stairHealing,
    ...Object.fromEntries(Object.entries(legend).map(([name, tile]) => [name, tileset.tile(tile)])),
  });
}

export function helpPages(display: Display, number: number): Page[] {
  const { t, tileset } = display;
  const edition = { edition: number };
  const { least, enemies, halls } = balanceOf(edition);
  const beastLine = (kind: Kind): string =>
    sentences(t, [traitLine(t, edition, kind), t('help-beast', enemies[kind])]);
  const page = (title: string, ...parts: Parameters<typeof lines>): Page => ({
    title: t(title),
    body: lines(...parts),
    colour: INK,
  });
  return [
    page(
      'help-title',
      t('help', { floors: LAST_DEPTH, least: least.damage }),
      halls && t('help-halls'),
    ),
    page(
      'help-buttons-title',
      t('help-buttons'),
      halls && t('help-fight-moves'),
      '',
      t('help-forecast'),
    ),
    page(
      'help-legend-title',
      legendOf(display, edition, 'greed'),
      tileset.layered ? t('help-badges') : t('help-striker', { tile: STRIKER.unicode }),
    ),
    page('help-beasts', ...[...COMMON_KINDS, 'lord' as const].map(beastLine)),
    ...(halls
      ? [
          page(
            'help-elites',
            ...Object.values(ELITES).map(beastLine),
            `**${t('help-terrain')}**`,
            ...SINS.map((sin) => terrainLine(display, edition, sin)),
          ),
        ]
      : []),
  ];
}
