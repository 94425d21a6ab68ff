export const COURAGE = 1;
export const FRIENDSHIP = 2;
export const LOVE = 3;
export const WISDOM = 4;
export const HARMONY = 5;

export const SOUL_KINDS = [COURAGE, FRIENDSHIP, LOVE, WISDOM] as const;
export const KINDS = [...SOUL_KINDS, HARMONY] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_IDS: Record<Kind, string> = {
  [COURAGE]: 'courage',
  [FRIENDSHIP]: 'friendship',
  [LOVE]: 'love',
  [WISDOM]: 'wisdom',
  [HARMONY]: 'harmony',
};

/** A kind and a level in one small number, since the search copies boards by the thousand. */
export type Piece = number;

export const EMPTY: Piece = 0;

/** A soul is a piece of level 0, so it equals its kind. */
export const spiritOf = (kind: Kind, level: number): Piece => kind + level * 8;
export const kindOf = (piece: Piece): Kind => (piece & 7) as Kind;
export const levelOf = (piece: Piece): number => piece >> 3;
export const isSpirit = (piece: Piece): boolean => piece >= 8;
export const isSoul = (piece: Piece): boolean => piece > 0 && piece < 8;

export const TOP_FUSED_LEVEL = 4;

/** The two spirits that raise others stop a level short, or they would raise each other for ever. */
export const capOf = (kind: Kind): number => (kind === FRIENDSHIP || kind === HARMONY ? 4 : 5);

/** How many souls there are of each kind, packed a byte a kind, so that `+` adds two counts. */
export type SoulCounts = number;

export const countsOf = (soul: Piece): SoulCounts => 1 << (8 * (soul - 1));
export const countIn = (counts: SoulCounts, kind: Kind): number =>
  (counts >> (8 * (kind - 1))) & 0xff;
export const ONE_OF_EACH: SoulCounts = 0x01010101;
