import { lines, small } from '../../../engine/text.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { isDeal, type DealId } from '../deals/ids.ts';
import { eventsOf, type RunEvent } from '../rules/events.ts';
import type { Quote } from '../rules/forecast.ts';
import { wakingLord } from '../rules/lord.ts';
import { mostRelied } from '../rules/reliance.ts';
import type { Run } from '../rules/run.ts';
import { clauseOf, nameOf } from '../words/names.ts';
import type { Choices } from './choices.ts';
import { newsOf } from './news.ts';
import { sentences } from './phrases.ts';

/** The events whose deals a quote's sentence names. It names no price that healing outweighs. */
const namedIn = (quote: Quote): RunEvent[] => [
  ...(quote.health <= 0 ? eventsOf(quote, 'costs') : []),
  ...eventsOf(quote, 'heals'),
];

const forecastEvents = ({ singles, multiTurns }: Choices): RunEvent[] => [
  ...singles.flatMap(({ quote }) => (quote ? namedIn(quote) : [])),
  ...multiTurns.flatMap(({ quote }) => [...namedIn(quote), ...eventsOf(quote, 'shrinks')]),
];

/**
 * Quotes the gain or price of each deal that the screen names without saying what it does. A
 * sentence such as "Your Disdain deal knocked the Rat back" needs no reminder.
 */
export function remindersOf(t: Translator, run: Run, choices?: Choices): string[] {
  const told = { events: [...run.events, ...(choices ? forecastEvents(choices) : [])] };
  const causes = (events: { cause: string }[]): DealId[] =>
    events.map(({ cause }) => cause).filter(isDeal);
  const named = {
    gain: [
      ...causes(eventsOf(told, 'sign', 'heals', 'slay', 'forecloses')),
      choices && wakingLord(run) && mostRelied(run),
    ],
    price: [
      ...causes(eventsOf(told, 'sign', 'costs', 'shrinks')),
      ...(choices?.multiTurns ?? []).map(({ price }) => price),
    ],
  };
  return run.signed.flatMap(({ id }) => {
    const parts = (['gain', 'price'] as const).filter((part) => named[part].includes(id));
    const clauses = sentences(
      t,
      parts.map((part) => t(clauseOf(run, id, part))),
    );
    return parts.length > 0 ? small(t('reminder', { deal: nameOf(id), clauses })) : [];
  });
}

/** For a screen with no forecast. */
export const remindedNews = (t: Translator, run: Run): string =>
  lines(newsOf(t, run), ...remindersOf(t, run));
