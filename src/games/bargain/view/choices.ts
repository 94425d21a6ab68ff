import { manhattan, type Direction } from '../../../engine/grid.ts';
import type { DealId } from '../deals/ids.ts';
import { isLegal, moveText, WAIT } from '../rules/actions.ts';
import { targetOf } from '../rules/damage.ts';
import { eventsOf } from '../rules/events.ts';
import { quoter, walkingPriceOf, type Quote } from '../rules/forecast.ts';
import { isWalk, multiTurnMovesOf, type MultiTurnMove } from '../rules/play.ts';
import type { Action, Run } from '../rules/run.ts';

/** The order of the arrows on the board and in its sentences. */
export const ARROWS = ['w', 'n', 's', 'e'] as const;

/** An arrow or Wait. It has no quote if it cannot be done. */
export interface Single {
  action: Action;
  quote?: Quote;
}

export interface MultiTurn {
  move: MultiTurnMove;
  quote: Quote;
  /** The deal that may take health on a walk whose length is not known. */
  price?: DealId;
}

/** What a board's buttons would do. Buttons and forecast are both drawn from this. */
export interface Choices {
  singles: Single[];
  multiTurns: MultiTurn[];
}

/** An arrow attacks what is in reach, and steps otherwise. Aiming gives each its other meaning. */
function arrowAction(run: Run, direction: Direction, aiming: boolean): Action {
  const target = targetOf(run, direction);
  const beside = target !== undefined && manhattan(target, run.hero) === 1;
  return { verb: beside || (target !== undefined) !== aiming ? 'attack' : 'move', direction };
}

export function choicesOf(run: Run, aiming = false): Choices {
  const quoteOf = quoter(run);
  const actions = [...ARROWS.map((direction) => arrowAction(run, direction, aiming)), WAIT];
  return {
    singles: actions.map((action) => ({
      action,
      quote: isLegal(run, action) ? quoteOf(moveText(action)) : undefined,
    })),
    multiTurns: multiTurnMovesOf(run).map((move) => {
      const quote = quoteOf(move);
      const paid = eventsOf(quote, 'costs', 'shrinks')[0]?.cause;
      const price = isWalk(move) && quote.unsure ? (walkingPriceOf(run) ?? paid) : undefined;
      return { move, quote, price };
    }),
  };
}

export const hurts = ({ health, reprieve }: Quote): boolean => health < 0 || reprieve !== undefined;

/** Whether it could cost more than its quote. A walk costs nothing but what deals take. */
export const mayCostMore = ({ move, quote, price }: MultiTurn): boolean =>
  isWalk(move) ? price !== undefined : quote.unsure;
