import { msg, type MessageRef, type Translator } from '../../../i18n/translator.ts';
import { reasonFor, type Decider, type Reason } from '../coach/reasons.ts';
import { TIE, valueOf } from '../coach/solver.ts';
import type { Move, Position } from '../rules/turn.ts';
import { moveName } from './names.ts';

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function odds(t: Translator, chance: number): string {
  const sure = chance < 1e-6 || chance > 1 - 1e-5;
  return t.percent(sure ? chance : Math.min(0.99, Math.max(0.01, chance)));
}

function effectOf({ gain: [least, most], flips: [fewest, coins] }: Reason): MessageRef {
  if (fewest > 0) return msg(coins > fewest ? 'why-fires-more' : 'why-fires', { coins: fewest });
  if (coins > 0) return msg('why-fires-on-heads', { coins });
  return most > least ? msg('why-coin') : msg('why-gains', { gain: most });
}

function deciderText(t: Translator, { type, pair }: Decider): string {
  // With as many digits as it takes to tell the two apart.
  const digits = [1, 2, 3].find((count) => pair[0].toFixed(count) !== pair[1].toFixed(count)) ?? 4;
  const [best = '', other = ''] = pair.map((figure) =>
    type === 'kozan' || type === 'full' ? odds(t, figure) : t.number(figure, digits),
  );
  return t(`why-by-${type}`, { best, other });
}

/** Why the best move beats `played`, or the nearest mistake: what it does, what decides, and EGO. */
export function reasonText(t: Translator, position: Position, played?: Move): string {
  const reason = reasonFor(position, played);
  if (!reason) return t(valueOf(position) < TIE ? 'why-nothing' : 'why-equal');
  const { move, match, ego } = reason;
  const opening = { move: moveName(position, move), effect: effectOf(reason) };
  const setsUp = match && match[0] > match[1] + 0.01;
  return t('why', {
    first: setsUp
      ? msg('why-sets-up', { odds: odds(t, match[0]), ...opening })
      : msg('why-does', opening),
    decider: deciderText(t, reason.decider),
    ego: ego ? msg(`why-ego-${ego.type}`, { worth: t.number(ego.worth, 1) }) : '',
  }).trimEnd();
}
