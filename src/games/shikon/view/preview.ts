import type { Display } from '../../../engine/view.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { effectsOf, type Effects } from '../rules/effects.ts';
import { cellLabel } from '../rules/notation.ts';
import { EMPTY, isSpirit, type Piece } from '../rules/pieces.ts';
import { after, fusionOf, outcomeOf } from '../rules/steps.ts';
import { cellList, countedPieces, sentences } from './names.ts';

/** What a move leads to, found by playing it on a copy, with any spread that follows it. */
export interface Preview {
  from: number;
  to: number;
  /** The spirit that it fuses. */
  fused?: Piece;
  /** The spread that follows the move destroys what it puts down. */
  lost: boolean;
  /** What a trigger would then do, if the move leaves a spirit on `to`. */
  effects?: Effects;
  purifies: number;
}

export function previewOf(board: Board, from: number, to: number): Preview {
  const next = after(board, { from, to });
  const piece = pieceAt(next, to);
  const effects = isSpirit(piece) ? effectsOf(next, to) : undefined;
  return {
    from,
    to,
    fused: fusionOf(board, from, to)?.spirit,
    lost: piece === EMPTY,
    effects,
    purifies: effects?.purified.length ?? 0,
  };
}

const EFFECTS = ['purified', 'warded', 'destroyed', 'raised', 'spawned'] as const;

const effectsIn = (effects: Effects): (typeof EFFECTS)[number][] =>
  EFFECTS.filter((effect) => effects[effect].length > 0);

/** "purify 3 cells and destroy 2 pieces": short enough for a menu item's description. */
export const effectsText = (t: Translator, effects: Effects): string =>
  t.allOf(
    effectsIn(effects).map((effect) => t(`effect-${effect}`, { count: effects[effect].length })),
  ) || t('effect-none');

export const triggerWins = (board: Board, from: number): boolean =>
  outcomeOf(after(board, { from })) === 'purified';

/** What the Trigger button would do. Unlike a menu, it has room to say what a ward is, what is lost and what spawns. */
export function triggerNowText(display: Display, board: Board, from: number): string {
  const { t } = display;
  const cell = cellLabel(board, from);
  if (triggerWins(board, from)) return t('trigger-now.wins', { cell });
  const effects = effectsOf(board, from);
  const spawns = countedPieces(
    display,
    effects.spawned.map((spawn) => pieceAt(effects.next, spawn)),
  );
  const phrases = effectsIn(effects).map((effect) =>
    t(`effect-${effect}${effect === 'purified' || effect === 'raised' ? '' : '.full'}`, {
      count: effects[effect].length,
      cells: cellList(t, board, effects[effect]),
      pieces: spawns,
    }),
  );
  const wasted = effects.next.spawned - board.spawned - effects.spawned.length;
  return sentences(
    t('trigger-now', { cell, effects: t.allOf(phrases) || t('effect-none') }),
    wasted > 0 && t('spawns-wasted', { count: wasted }),
  );
}
