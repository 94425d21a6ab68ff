import { pointOf } from '../../../engine/grid.ts';
import { tileKey, type Tile } from '../../../engine/tiles.ts';
import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { Sin } from '../deals/ids.ts';
import { balanceOf, LAST_DEPTH, type Edition } from '../rules/balance.ts';
import { SignedDeal } from '../rules/combat.ts';
import { sightAt, stairsFound, UNSEEN } from '../rules/ground.ts';
import { PATCHES, type Kind } from '../rules/kinds.ts';
import { phaseOf, wakingLord } from '../rules/lord.ts';
import { levelCost } from '../rules/offers.ts';
import { mostRelied } from '../rules/reliance.ts';
import { inFight, isHunted, type Run } from '../rules/run.ts';
import { attackOf, statOf } from '../rules/stats.ts';
import { termsOf } from '../rules/terms.ts';
import { nameOf, terrainOf, traitOf } from '../words/names.ts';
import { heroTileOf } from './map.ts';
import { bearingOf, named, sentences } from './phrases.ts';
import { BEASTS, groundTile, PLAIN, STRIKER, wallTile } from './tiles.ts';

export const vitalsOf = (t: Translator, run: Run): string =>
  t('vitals', {
    attack: attackOf(run),
    defence: statOf(run, 'defence'),
    level: run.hero.level,
    xp: run.hero.xp,
    cost: levelCost(run) ?? 'none',
  });

/** A sentence for each deal that is counting towards something. */
export const countersOf = (t: Translator, run: Run): { text: string; urgent: boolean }[] =>
  termsOf(run, ({ status }) => status).flatMap(({ id, clause }) => {
    const status = clause.status?.(new SignedDeal(run, id));
    return status ? { ...status, text: t(status.text) } : [];
  });

export function lordLine(t: Translator, run: Run): string | undefined {
  const lord = wakingLord(run);
  if (!lord) return undefined;
  const { lordPhases, enemies } = balanceOf(run);
  const [next, deal] = [lordPhases[phaseOf(run, lord.health) + 1], mostRelied(run)];
  return sentences(t, [
    t('lord-health', { health: lord.health, most: enemies.lord.health }),
    next && deal && t('lord-takes', { health: next.from, deal: nameOf(deal) }),
  ]);
}

export const traitLine = (t: Translator, edition: Edition, kind: Kind): string =>
  `${BEASTS[kind]} ${t(traitOf(edition, kind))}`;

export const terrainLine = ({ t, tileset }: Display, edition: Edition, sin: Sin): string =>
  `${tileset.tile(groundTile(PATCHES[sin], false))} ${t(terrainOf(edition, sin))}`;

export const showsTerrain = ({ floor }: Run): boolean =>
  floor.patches?.some((cell) => sightAt(floor, pointOf(floor, cell)) !== UNSEEN) ?? false;

/** Names those of the plain tiles that are on the map. */
export function keyLine({ t, tileset }: Display, run: Run, map: Tile[][]): string | undefined {
  const drawn = new Set(map.flat().map(tileKey));
  const plain = {
    locked: PLAIN.locked,
    wall: wallTile(run.sin),
    remembered: PLAIN.remembered,
    unseen: PLAIN.unseen,
  };
  const tiles = Object.entries(plain)
    .filter(([, tile]) => drawn.has(tileKey(tile)))
    .map(([name, tile]) => t(`map-key.${name}`, { tile: tileset.tile(tile) }));
  return tiles.length > 0 ? t('map-key', { tiles: t.allOf(tiles) }) : undefined;
}

export const heroKey = ({ t, tileset }: Display, run: Run): string =>
  t('hero-key', { tile: tileset.tile(heroTileOf(run)) });

export function marksLine({ t, tileset }: Display, { marks }: Run): string | undefined {
  if (marks.length === 0) return undefined;
  const blows = [...new Set(marks.map(({ blow }) => named(t, blow)))];
  return t('marks', { tile: tileset.tile(groundTile(undefined, true)), blows: t.allOf(blows) });
}

/** Unicode has no badges, so the board draws every striker alike and this says which is which. */
export function strikersLine(
  { t, tileset }: Display,
  run: Run,
  strikers: Map<number, number>,
): string | undefined {
  const shown = run.enemies.filter(({ id, inView }) => inView && strikers.has(id));
  if (shown.length === 0) return undefined;
  if (tileset.layered) return t('strikers-badged');
  const enemies = shown.map((enemy) =>
    t('striker', { enemy: named(t, enemy.kind), where: bearingOf(t, run.hero, enemy) }),
  );
  return t('strikers-named', { tile: STRIKER.unicode, enemies: t.allOf(enemies) });
}

/** What the player is trying to do just now. */
export function goalLine(t: Translator, run: Run): string {
  if (run.depth === LAST_DEPTH) return t('goal-lord');
  if (inFight(run)) return t(stairsFound(run) ? 'goal-fight' : 'goal-fight-unfound');
  return t(isHunted(run) ? 'goal-hunted' : 'goal-stairs');
}
