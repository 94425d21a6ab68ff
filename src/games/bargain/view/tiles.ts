import { memoize } from '../../../engine/memoize.ts';
import { SPACER, type Tile } from '../../../engine/tiles.ts';
import { SINS, type Sin } from '../deals/ids.ts';
import { BESTIARY } from '../rules/bestiary.ts';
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

export const wallTile = memoize((sin: Sin): Tile => ({
  ground: `wall-${sin}`,
  unicode: TILES.wall,
}));

export function groundTile(patch: Patch | undefined, marked: boolean): Tile {
  const unicode = marked ? TILES.marked : patch ? TERRAIN[patch] : TILES.visible;
  return {
    ground: marked ? 'marked' : 'floor',
    piece: marked && patch ? 'stripes' : patch,
    unicode,
  };
}

/** Under a figure, all terrain is one pattern: a floor has only one kind, and tiles are limited. */
const underfoot = (onPatch: boolean, marked: boolean): string =>
  marked ? 'marked' : onPatch ? 'patch' : 'floor';

export const heroTile = (onPatch: boolean, marked: boolean): Tile => ({
  ground: underfoot(onPatch, marked),
  piece: 'hero',
  unicode: marked ? TILES.heroInDanger : TILES.hero,
});

interface Bearing {
  /** Pips of health: 3 when unhurt, 2 above half, and 1 at half or less. */
  pips: number;
  winding: boolean;
  onPatch: boolean;
  marked: boolean;
}

export const UNHURT: Bearing = { pips: 3, winding: false, onPatch: false, marked: false };

export const enemyTile = (kind: Kind, { pips, winding, onPatch, marked }: Bearing): Tile => ({
  ground: underfoot(onPatch && !winding, marked),
  piece: kind,
  badge: `${winding ? 'winding' : 'health'}-${pips}`,
  unicode: BEASTS[kind],
});

const BOTH = [false, true];
const FOOTINGS = [
  { onPatch: false, marked: false },
  { onPatch: true, marked: false },
  { onPatch: false, marked: true },
];

export const ALL_TILES: Tile[] = [
  SPACER,
  ...Object.values(PLAIN),
  ...SINS.map(wallTile),
  ...[undefined, ...Object.values(PATCHES)].flatMap((patch) =>
    BOTH.map((marked) => groundTile(patch, marked)),
  ),
  ...FOOTINGS.map(({ onPatch, marked }) => heroTile(onPatch, marked)),
  ...(Object.keys(BEASTS) as Kind[]).flatMap((kind) =>
    FOOTINGS.flatMap((footing) =>
      BOTH.filter(
        (winding) => !winding || (!footing.onPatch && (kind === 'lord' || BESTIARY[kind].windsUp)),
      ).flatMap((winding) =>
        [1, 2, 3].map((pips) => enemyTile(kind, { ...footing, winding, pips })),
      ),
    ),
  ),
];
