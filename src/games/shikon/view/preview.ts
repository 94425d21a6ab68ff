import type { Translator } from '../../../i18n/translator.ts';
import { pieceAt, type Board } from '../rules/board.ts';
import { effectsOf, type Effects } from '../rules/effects.ts';
import { EMPTY, isSpirit, type Piece } from '../rules/pieces.ts';
import { after, fusionOf } from '../rules/steps.ts';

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

/** "purify 3 cells and destroy 2 pieces": short enough for a menu item's description. */
export const effectsText = (t: Translator, effects: Effects): string =>
  t.allOf(
    EFFECTS.filter((effect) => effects[effect].length > 0).map((effect) =>
      t(`effect-${effect}`, { count: effects[effect].length }),
    ),
  ) || t('effect-none');
