import type { Tile } from '../../../engine/tiles.ts';
import { SINS, type Sin } from '../deals/ids.ts';
import { PATCHES, type Kind, type Patch } from '../rules/kinds.ts';

export const TILES = {
  hero: '🙂',
  heroInDanger: '😱',
  grave: '🪦',
  wall: '🟫',
  visible: '◽',
  remembered: '🔹',
  unseen: '⬛',
  marked: '🔥',
  stairs: '🪜',
  locked: '🔒',
  striker: '😡',
};

export const BEASTS: Record<Kind, string> = {
  rat: '🐀',
  ogre: '👹',
  hound: '🐺',
  scorpion: '🦂',
  ooze: '🦠',
  grub: '🐛',
  lantern: '🎃',
  crab: '🦀',
  wraith: '🧞',
  vampire: '🧛',
  reaper: '💀',
  peacock: '🦚',
  miser: '🤑',
  siren: '🧜',
  viper: '🐍',
  hog: '🐗',
  bull: '🐂',
  snail: '🐌',
  lord: '👿',
};

export const TERRAIN: Record<Patch, string> = {
  dais: '🟪',
  snare: '🪤',
  silk: '🎀',
  mirror: '🪞',
  maw: '👄',
  ember: '🌋',
  mire: '🌊',
};

export const PLAIN = {
  unseen: { ground: 'unseen', unicode: TILES.unseen },
  remembered: { ground: 'remembered', unicode: TILES.remembered },
  stairs: { ground: 'floor', piece: 'stairs', unicode: TILES.stairs },
  locked: { ground: 'floor', piece: 'locked', unicode: TILES.locked },
  grave: { ground: 'floor', piece: 'grave', unicode: TILES.grave },
} satisfies Record<string, Tile>;

export const wallTile = (sin: Sin): Tile => ({ ground: `wall-${sin}`, unicode: TILES.wall });

export function groundTile(patch: Patch | undefined, marked: boolean): Tile {
  const unicode = marked ? TILES.marked : patch ? TERRAIN[patch] : TILES.visible;
  return {
    ground: marked ? 'marked' : 'floor',
    piece: marked && patch ? 'stripes' : patch,
    unicode,
  };
}

/** Under a figure, all terrain is one pattern: a floor has only one kind. */
const underfoot = (onPatch: boolean, marked: boolean): string =>
  marked ? 'marked' : onPatch ? 'patch' : 'floor';

export const heroTile = (onPatch: boolean, marked: boolean): Tile => ({
  ground: underfoot(onPatch, marked),
  piece: 'hero',
  unicode: marked ? TILES.heroInDanger : TILES.hero,
});

interface Figure {
  /** Pips of health: 3 when unhurt, 2 above half, and 1 at half or less. */
  pips: number;
  /** It can strike this turn. */
  strikes: boolean;
  onPatch: boolean;
  marked: boolean;
}

export const enemyTile = (kind: Kind, { pips, strikes, onPatch, marked }: Figure): Tile => ({
  ground: underfoot(onPatch, marked),
  piece: kind,
  badge: `${strikes ? 'strikes' : 'health'}-${pips}`,
  unicode: BEASTS[kind],
});

/** Unicode has no badges, so this stands in for any enemy that can strike this turn. */
export const STRIKER: Tile = { unicode: TILES.striker };

const BOTH = [false, true];
const FOOTINGS = [
  { onPatch: false, marked: false },
  { onPatch: true, marked: false },
  { onPatch: false, marked: true },
];

export const ALL_TILES: Tile[] = [
  ...Object.values(PLAIN),
  ...SINS.map(wallTile),
  ...[undefined, ...Object.values(PATCHES)].flatMap((patch) =>
    BOTH.map((marked) => groundTile(patch, marked)),
  ),
  ...FOOTINGS.map(({ onPatch, marked }) => heroTile(onPatch, marked)),
  ...(Object.keys(BEASTS) as Kind[]).flatMap((kind) =>
    FOOTINGS.flatMap((footing) =>
      BOTH.flatMap((strikes) =>
        [1, 2, 3].map((pips) => enemyTile(kind, { ...footing, strikes, pips })),
      ),
    ),
  ),
];
