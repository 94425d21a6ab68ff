import type { Move, Position } from '../rules/turn.ts';
import { DECISIVE, giveUpClaim, matchClaim, narrowClaims, type Claim } from './claims.ts';
import { candidate, shareOf, type Comparison } from './comparison.ts';
import type { Idea } from './ideas.ts';
import { bestMove, isCostly, ranked, ratingOf } from './solver.ts';
import { obviousMove, thumbMove } from './strategy.ts';

export interface Reason {
  best: Move;
  other: Move;
  /** Absent where no idea separates the two moves. */
  claim?: Claim;
}

/** Of the claims that the solver bears out, the one that accounts for most. */
const strongest = (comparison: Comparison, claims: (Claim | false)[]): Claim | undefined =>
  claims
    .filter((claim) => claim !== false)
    .map((claim) => ({ claim, share: shareOf(comparison, claim.parts) }))
    .filter(({ share }) => share >= DECISIVE)
    .sort((a, b) => b.share - a.share)[0]?.claim;

/** Why the best move beats `other`, which must be a worse one. */
export function reasonFor(position: Position, other: Move): Reason {
  const best = bestMove(position);
  const comparison = {
    position,
    best: candidate(position, best),
    other: candidate(position, other),
  };
  const claim =
    strongest(comparison, [giveUpClaim(comparison)]) ??
    strongest(comparison, narrowClaims(comparison)) ??
    strongest(comparison, [matchClaim(comparison)]);
  return { best, other, claim };
}

export const ideaOf = (position: Position, mistake: Move): Idea | undefined =>
  reasonFor(position, mistake).claim?.idea;

/** The costly move that a player is likeliest to make. Undefined if no move is costly. */
export const temptingMistake = (position: Position): Move | undefined =>
  [
    ratingOf(position, obviousMove(position)),
    ratingOf(position, thumbMove(position)),
    ...ranked(position),
  ].find(isCostly)?.move;
