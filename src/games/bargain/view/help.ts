import type { Page } from '../../../engine/screen.ts';
import { lines } from '../../../engine/text.ts';
import type { Display } from '../../../engine/view.ts';
import { SINS, type Sin } from '../deals/ids.ts';
import { balanceOf, LAST_DEPTH } from '../rules/balance.ts';
import { COMMON_KINDS, ELITES, PATCHES, type Kind } from '../rules/kinds.ts';
import { nameOf, terrainOf, traitOf } from '../words/names.ts';
import { INK } from './contracts.ts';
import { enemyTile, groundTile, heroTile, PLAIN, UNHURT, wallTile } from './tiles.ts';

export function helpPages({ t, tileset }: Display, number: number): Page[] {
  const edition = { edition: number };
  const { least, hero, enemies, halls } = balanceOf(edition);
  const beastLine = (kind: Kind): string => {
    const { health, damage } = enemies[kind];
    const line = t('help-beast', {
      name: nameOf(kind),
      health,
      damage,
      trait: traitOf(edition, kind),
    });
    return `${tileset.tile(enemyTile(kind, UNHURT))} ${line}`;
  };
  const sinLines = (sin: Sin): string =>
    `${tileset.tile(groundTile(PATCHES[sin], false))} ${t('terrain', { name: nameOf(PATCHES[sin]), rule: terrainOf(edition, sin) })}`;
  const legend = {
    hero: heroTile(false, false),
    wall: wallTile('greed'),
    marked: groundTile(undefined, true),
    visible: groundTile(undefined, false),
    ...PLAIN,
  };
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
      'help-legend-title',
      t('help-legend', {
        healing: hero.stairHealing,
        ...Object.fromEntries(
          Object.entries(legend).map(([name, tile]) => [name, tileset.tile(tile)]),
        ),
      }),
      tileset.layered && t('help-badges'),
    ),
    page('help-beasts', ...[...COMMON_KINDS, 'lord' as const].map(beastLine)),
    ...(halls
      ? [
          page(
            'help-elites',
            ...Object.values(ELITES).map(beastLine),
            `**${t('help-terrain')}**`,
            ...SINS.map(sinLines),
          ),
        ]
      : []),
  ];
}
