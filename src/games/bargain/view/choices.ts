import type { Direction } from '../../../engine/grid.ts';
import type { DealId } from '../deals/ids.ts';
import { isLegal, moveText, WAIT } from '../rules/actions.ts';
import { targetOf } from '../rules/damage.ts';
import { eventsOf } from '../rules/events.ts';
import { quoter, walkingPriceOf, type Quote } from '../rules/forecast.ts';
import { isWalk, multiTurnMovesOf, type MultiTurnMove } from '../rules/play.ts';
import type { Action, Run } from '../rules/run.ts';
import { shownOf } from '../rules/unseen.ts';

/** The order of the arrows on the board and in its sentences. */
export const ARROWS = ['w', 'n', 's', 'e'] as const;

/** An arrow, Step or Wait. It has no quote if it cannot be done. */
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

/** An arrow attacks what is in reach, and steps otherwise. */
const arrowAction = (run: Run, direction: Direction): Action => ({
  verb: targetOf(run, direction) ? 'attack' : 'move',
  direction,
});

/** Whether it is a step that no arrow makes, because a long reach has made that arrow attack. */
export const closesIn = (run: Run, action: Action): boolean =>
  action.verb === 'move' && targetOf(run, action.direction) !== undefined;

const closingSteps = (run: Run): Action[] =>
  ARROWS.map((direction): Action => ({ verb: 'move', direction })).filter(
    (step) => closesIn(run, step) && isLegal(run, step),
  );

/** An attack on an empty tile has no button, since it does just what Wait does. */
export function choicesOf(run: Run): Choices {
  const shown = shownOf(run);
  const [{ known }, quoteOf] = [shown, quoter(shown)];
  const arrows = ARROWS.map((direction) => arrowAction(known, direction));
  return {
    singles: [...arrows, ...closingSteps(known), WAIT].map((action) => ({
      action,
      quote: isLegal(known, action) ? quoteOf(moveText(action)) : undefined,
    })),
    multiTurns: multiTurnMovesOf(known).map((move) => {
      const quote = quoteOf(move);
      const paid = eventsOf(quote, 'costs', 'shrinks')[0]?.cause;
      const price = isWalk(move) && quote.unsure ? (walkingPriceOf(known) ?? paid) : undefined;
      return { move, quote, price };
    }),
  };
}

export const hurts = ({ health, reprieve }: Quote): boolean => health < 0 || reprieve !== undefined;

/** Whether it could cost more than its quote. A walk costs nothing but what deals take. */
export const mayCostMore = ({ move, quote, price }: MultiTurn): boolean =>
  isWalk(move) ? price !== undefined : quote.unsure;
