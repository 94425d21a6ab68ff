import { phrase, type Phrase, type Words } from '../../../core/words.ts';
import { reasonFor, type Decider, type Reason } from '../coach/reasons.ts';
import { TIE, valueOf } from '../coach/solver.ts';
import type { Move, Position } from '../rules/turn.ts';
import { moveName } from './names.ts';

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function odds(words: Words, chance: number): string {
  const sure = chance < 1e-6 || chance > 1 - 1e-5;
  return words.percent(sure ? chance : Math.min(0.99, Math.max(0.01, chance)));
}

function effectOf({ gain: [least, most], flips: [fewest, coins] }: Reason): Phrase {
  if (fewest > 0) return phrase(coins > fewest ? 'why-fires-more' : 'why-fires', { coins: fewest });
  if (coins > 0) return phrase('why-fires-on-heads', { coins });
  return most > least ? phrase('why-coin') : phrase('why-gains', { gain: most });
}

function deciderText(words: Words, { type, pair }: Decider): string {
  // With as many digits as it takes to tell the two apart.
  const digits = [1, 2, 3].find((count) => pair[0].toFixed(count) !== pair[1].toFixed(count)) ?? 4;
  const [best = '', other = ''] = pair.map((figure) =>
    type === 'kozan' || type === 'full' ? odds(words, figure) : words.number(figure, digits),
  );
  return words.say(`why-by-${type}`, { best, other });
}

/** Why the best move beats `played`, or the nearest mistake: what it does, what decides, and EGO. */
export function reasonText(words: Words, position: Position, played?: Move): string {
  const reason = reasonFor(position, played);
  if (!reason) return words.say(valueOf(position) < TIE ? 'why-nothing' : 'why-equal');
  const { move, match, ego } = reason;
  const opening = { move: moveName(position, move), effect: effectOf(reason) };
  const setsUp = match && match[0] > match[1] + 0.01;
  return words
    .say('why', {
      first: setsUp
        ? phrase('why-sets-up', { odds: odds(words, match[0]), ...opening })
        : phrase('why-does', opening),
      decider: deciderText(words, reason.decider),
      ego: ego ? phrase(`why-ego-${ego.type}`, { worth: words.number(ego.worth, 1) }) : '',
    })
    .trimEnd();
}
