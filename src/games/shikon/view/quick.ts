import type { Menu } from '../../../engine/screen.ts';
import type { Display } from '../../../engine/view.ts';
import { cellsHolding, freeCells, pieceAt, type Board } from '../rules/board.ts';
import { effectsOf, type Effects } from '../rules/effects.ts';
import { cellLabel, makeLine } from '../rules/notation.ts';
import { isSoul, isSpirit, kindOf, levelOf, type Piece } from '../rules/pieces.ts';
import { fusionOf, type Step } from '../rules/steps.ts';
import { pieceName } from './names.ts';
import { effectsText, previewOf } from './preview.ts';
import { pieceEmoji } from './tiles.ts';

const MOST_PLAYS = 6;
/** Leaves room for fusions on a board with many spirits. */
const MOST_TRIGGERS = 2;

/** A step that uses, makes or carries a spirit, and what triggering that spirit would do. */
interface Play extends Step {
  type: 'trigger' | 'fuse' | 'carry';
  spirit: Piece;
  effects: Effects;
}

const byEffect = ({ effects: a }: Play, { effects: b }: Play): number =>
  b.purified.length - a.purified.length ||
  b.raised.length - a.raised.length ||
  b.spawned.length - a.spawned.length ||
  a.destroyed.length - b.destroyed.length;

/** For each kind of spirit, the play of the highest level that does the most. The best come first. */
const bestOfEachKind = (plays: Play[]): Play[] =>
  plays
    .toSorted((a, b) => levelOf(b.spirit) - levelOf(a.spirit) || byEffect(a, b))
    .filter(
      (play, i, all) => all.findIndex(({ spirit }) => kindOf(spirit) === kindOf(play.spirit)) === i,
    )
    .sort(byEffect);

function triggers(board: Board): Play[] {
  return cellsHolding(board, isSpirit)
    .map((from): Play => ({
      type: 'trigger',
      from,
      spirit: pieceAt(board, from),
      effects: effectsOf(board, from),
    }))
    .filter(({ effects: { purified, warded, raised, spawned } }) =>
      [purified, warded, raised, spawned].some((cells) => cells.length > 0),
    );
}

/** The moves of this piece to these cells that leave a spirit standing. */
const movesOf = (board: Board, from: number, cells: number[]): Play[] =>
  cells.flatMap((to) => {
    const { fused, effects } = previewOf(board, from, to);
    const spirit = fused ?? pieceAt(board, from);
    return effects ? { type: fused ? 'fuse' : 'carry', from, to, spirit, effects } : [];
  });

const fusions = (board: Board): Play[] =>
  cellsHolding(board, isSoul).flatMap((from) =>
    movesOf(
      board,
      from,
      freeCells(board).filter((to) => fusionOf(board, from, to)),
    ),
  );

/** Only to where the spirit would purify more than it does now. */
const carries = (board: Board): Play[] =>
  cellsHolding(board, isSpirit).flatMap((from) => {
    const here = effectsOf(board, from).purified.length;
    return movesOf(board, from, freeCells(board)).filter(
      ({ effects }) => effects.purified.length > here,
    );
  });

/** A spirit is carried in order to trigger it there, so one pick does both. */
const stepsOf = ({ type, from, to }: Play): Step[] =>
  type === 'carry' && to !== undefined ? [{ from, to }, { from: to }] : [{ from, to }];

/** A few unlike plays of one pick each: triggers, then fusions, then carries. None if there are none. */
export function quickMenus(display: Display, board: Board): Menu[] {
  const { t } = display;
  const plays = [
    ...bestOfEachKind(triggers(board)).slice(0, MOST_TRIGGERS),
    ...bestOfEachKind(fusions(board)),
    ...bestOfEachKind(carries(board)),
  ].slice(0, MOST_PLAYS);
  const items = plays.map((play): Menu['items'][number] => ({
    label: t(`quick-${play.type}`, {
      spirit: pieceName(t, play.spirit),
      from: cellLabel(board, play.from),
      to: cellLabel(board, play.to ?? play.from),
    }),
    description: t(play.type === 'fuse' ? 'trigger-there' : 'trigger-here', {
      effects: effectsText(t, play.effects),
    }),
    emoji: pieceEmoji(display, play.spirit),
    action: { kind: 'move', move: makeLine(board.shape, stepsOf(play)) },
  }));
  const verbs = t.oneOf([...new Set(plays.map(({ type }) => t(`quick-menu.${type}`)))]);
  return items.length > 0 ? [{ placeholder: t('quick-menu', { verbs }), items }] : [];
}
