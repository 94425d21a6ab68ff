/** One cell of a board: ids of layers in `art/<game>.svg`, drawn in this order. Spaces part several. */
export interface Tile {
  ground?: string;
  piece?: string;
  badge?: string;
  /** The emoji that stands for it where the bot's own tiles are not used. */
  unicode: string;
}

/** Turns tiles into text for one message. */
export interface Tileset {
  /** False for Unicode, which cannot show a cell's three layers at once. */
  layered: boolean;
  tile(tile: Tile): string;
}

export const UNICODE: Tileset = { layered: false, tile: ({ unicode }) => unicode };

/** Two tiles with one key are one picture. */
export const tileKey = ({ ground = '', piece = '', badge = '' }: Omit<Tile, 'unicode'>): string =>
  `${ground}/${piece}/${badge}`;

export const drawGrid = (tileset: Tileset, rows: readonly (readonly Tile[])[]): string =>
  rows.map((row) => row.map((tile) => tileset.tile(tile)).join('')).join('\n');
