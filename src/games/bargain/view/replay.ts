import type { Display } from '../../../engine/view.ts';
import { actionNamed, moveText, optionsIn } from '../rules/actions.ts';
import { outcomeOf, quoter, type Outcome } from '../rules/forecast.ts';
import { firstActionOf, play } from '../rules/play.ts';
import type { Run } from '../rules/run.ts';
import { shownOf } from '../rules/unseen.ts';
import { unsureLine } from './forecast.ts';
import { doing, sentences } from './phrases.ts';

/**
 * Whether another move would have lost less health, on that one turn and by the forecast that the
 * player had. Of a multi-turn move only the first turn had a forecast to choose from.
 */
export function replayNote(before: Run, move: string, { t }: Display): string | undefined {
  const [played, first] = [play(before, move), firstActionOf(before, move)];
  if (!played.ok || !first) return undefined;
  // A death that was put off cost all the health that the hero had.
  const lossOf = ({ health, reprieve }: Outcome): number =>
    reprieve ? before.hero.health : Math.max(0, -health);
  const lost = lossOf(outcomeOf(before, played.state));
  if (lost === 0) return undefined;

  const quoteOf = quoter(shownOf(before));
  const single = actionNamed(move) !== undefined;
  const mine = single ? lost : lossOf(quoteOf(moveText(first)));
  const others = optionsIn(before)
    .filter((action) => moveText(action) !== moveText(first))
    .map((action) => ({ action, quote: quoteOf(moveText(action)) }));
  const least = Math.min(mine, ...others.map(({ quote }) => lossOf(quote)));
  const best = least < mine ? others.filter(({ quote }) => lossOf(quote) === least) : [];
  const namesOf = (some: typeof best): string[] =>
    some.map(({ action }) => doing(t, before, action));
  const unsure = best.filter(({ quote }) => quote.unsure);
  return sentences(t, [
    single ? t('replay-lost', { lost }) : t('replay-lost-several', { lost, first: mine }),
    best.length > 0 && t('replay-better', { moves: t.oneOf(namesOf(best)), least }),
    best.length === 0 && mine > 0 && t('replay-least'),
    unsure.length > 0 && unsureLine(t, namesOf(unsure)),
  ]);
}
