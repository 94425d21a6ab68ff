import { CLEAN, FOR_EVER, groundAt, pieceAt, TAINTED, type Board } from './board.ts';
import {
  capOf,
  COURAGE,
  EMPTY,
  FRIENDSHIP,
  HARMONY,
  isSpirit,
  kindOf,
  levelOf,
  LOVE,
  spiritOf,
  WISDOM,
  type Kind,
  type Piece,
} from './pieces.ts';

/** The cells that a spirit would purify from this centre, whether or not they are tainted. */
export function areaOf({ shape }: Board, spirit: Piece, centre: number): readonly number[] {
  const level = levelOf(spirit);
  switch (kindOf(spirit)) {
    case COURAGE:
    case HARMONY:
      return shape.squares[level]?.[centre] ?? [];
    case FRIENDSHIP:
      return shape.squares[1]?.[centre] ?? [];
    case WISDOM:
      return shape.crosses[level - 1]?.[centre] ?? [];
    case LOVE:
      return [];
  }
}

/** The cells where a spirit would try to spawn souls from this centre. */
export function spawnCellsOf({ shape }: Board, spirit: Piece, centre: number): readonly number[] {
  const kind = kindOf(spirit);
  return kind === LOVE || kind === HARMONY
    ? (shape.spawnCells[levelOf(spirit)]?.[centre] ?? [])
    : [];
}

/** Whether `spirit` adds a level to a piece in its area. */
export function raises(spirit: Piece, other: Piece): boolean {
  if (!isSpirit(other) || levelOf(other) >= capOf(kindOf(other))) return false;
  const kind = kindOf(spirit);
  return kind === HARMONY || (kind === FRIENDSHIP && levelOf(other) <= levelOf(spirit));
}

/** The kind of the game's nth spawn, from 0. */
export const spawnedKind = ({ laws: { fortune } }: Board, nth: number): Kind =>
  Number(fortune[nth % fortune.length]) as Kind;

/** The board once the spirit on `centre` has been used up. It takes no turn. */
export function triggered(board: Board, centre: number): Board {
  const spirit = pieceAt(board, centre);
  const kind = kindOf(spirit);
  const ground = board.ground.slice();
  const pieces = board.pieces.slice();
  pieces[centre] = EMPTY;

  const lasting = board.laws.fading ? levelOf(spirit) : FOR_EVER;
  const ward = kind === WISDOM || kind === HARMONY ? lasting : CLEAN;
  for (const cell of areaOf(board, spirit, centre)) {
    ground[cell] = Math.max(groundAt(board, cell), ward);
    const other = pieces[cell] ?? EMPTY;
    if (kind === COURAGE) pieces[cell] = EMPTY;
    else if (raises(spirit, other)) pieces[cell] = spiritOf(kindOf(other), levelOf(other) + 1);
  }

  let { spawned } = board;
  for (const cell of spawnCellsOf(board, spirit, centre)) {
    if (pieces[cell] !== EMPTY) continue;
    const soul = spawnedKind(board, spawned++);
    if (ground[cell] !== TAINTED) pieces[cell] = soul;
  }
  if (spirit === spiritOf(LOVE, 5)) pieces[centre] = spiritOf(spawnedKind(board, spawned++), 1);

  // Not `...board`, which slows the search.
  return { shape: board.shape, laws: board.laws, ground, pieces, moves: board.moves, spawned };
}
