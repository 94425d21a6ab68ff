import { small, SMALL_COLUMNS, steady, wrapped } from '../../../engine/text.ts';
import type { Args, Translator } from '../../../i18n/translator.ts';
import type { Credit, RunEvent } from '../rules/events.ts';
import type { Run } from '../rules/run.ts';
import { haltOf, nameOf, traitOf } from '../words/names.ts';

function credit(t: Translator, deals: readonly Credit[]): string {
  return deals.length > 0 ? ` (${deals.map((id) => t(nameOf(id))).join(', ')})` : '';
}

export function eventText(t: Translator, run: Run, event: RunEvent): string {
  const args: Record<string, Args[string]> = {};
  if ('amount' in event) args.amount = event.amount;
  if ('cause' in event) args.cause = nameOf(event.cause);
  if ('enemy' in event) args.enemy = nameOf(event.enemy);
  if ('deals' in event) args.credit = credit(t, event.deals);
  switch (event.type) {
    case 'old':
      return event.text;
    case 'in-fight':
    case 'marked':
    case 'explored':
    case 'no-way':
    case 'unsettled':
    case 'forbidden':
    case 'fatal':
      return t(haltOf(run, event));
    case 'step':
      return t('event-step', { direction: event.direction });
    case 'hurt':
      return t('event-hurt', { by: event.cause, ...args });
    case 'wakes':
      return t('event-wakes', { trait: traitOf(run, event.enemy), ...args });
    case 'phase':
      return t('event-phase', {
        ...args,
        escort: t.allOf(event.escort.map((kind) => t(nameOf(kind)))),
      });
    default:
      return t(`event-${event.type}`, args);
  }
}

/** In order, with repeats folded. */
export function told(t: Translator, run: Run, events: readonly RunEvent[]): string[] {
  const texts = events.map((event) => eventText(t, run, event));
  return [...new Set(texts)].map((text) => {
    const times = texts.filter((other) => other === text).length;
    return times > 1 ? text.replace(/[.。]?$/, ` ×${times}$&`) : text;
  });
}

/** What is left out of the headlines, in this order, until they fit. The board shows most of it. */
const LESSER: RunEvent['type'][][] = [
  [],
  ['step', 'wait', 'walk', 'slips', 'explored', 'lunges'],
  ['coming', 'misses', 'knocks', 'stairs-found', 'splits', 'feeds'],
  ['wakes', 'wound', 'charms', 'heals', 'pays'],
  ['slay', 'level'],
];
const HEADLINES = 2;

/** What the last press caused, on a steady number of lines. Harm to the hero is the last to be cut. */
export function headlines(t: Translator, run: Run): string[] {
  let { events } = run;
  let rows: string[] = [];
  for (const types of LESSER) {
    const rest = events.filter(({ type }) => !types.includes(type));
    if (rest.length > 0) events = rest;
    rows = wrapped(told(t, run, events).join(' '), SMALL_COLUMNS).filter(Boolean);
    if (rows.length <= HEADLINES) break;
    events = events.map((event) => ('deals' in event ? { ...event, deals: [] } : event));
  }
  return steady(rows, HEADLINES).map(small);
}
