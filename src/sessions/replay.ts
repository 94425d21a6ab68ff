import type { Rules } from '../engine/rules.ts';

/** The state that a log leads to. `visit` sees each move with the state after it. */
export function replay(
  rules: Rules,
  opening: unknown,
  moves: string[],
  visit?: (state: unknown, move: string, number: number) => void,
): unknown {
  return moves.reduce((state, move, i) => {
    const played = rules.play(state, move);
    if (!played.ok) throw new Error(`Move ${i + 1} of the log is refused: ${played.reason.id}`);
    visit?.(played.state, move, i + 1);
    return played.state;
  }, opening);
}
