import type { Words } from '../../../core/words.ts';
import type { DealId } from '../deals/ids.ts';
import type { RunEvent } from '../rules/events.ts';
import type { Run } from '../rules/run.ts';
import { haltOf, nameOf, traitOf } from '../words/names.ts';

const NEWS_SHOWN = 3;

function credit(words: Words, deals: readonly (DealId | 'shell')[]): string {
  return deals.length > 0 ? ` (${deals.map((id) => words.say(nameOf(id))).join(', ')})` : '';
}

export function eventText(words: Words, run: Run, event: RunEvent): string {
  const args = {
    ...('amount' in event && { amount: event.amount }),
    ...('cause' in event && { cause: nameOf(event.cause) }),
    ...('enemy' in event && { enemy: nameOf(event.enemy) }),
    ...('deals' in event && { credit: credit(words, event.deals) }),
  };
  switch (event.type) {
    case 'old':
      return event.text;
    case 'in-fight':
    case 'marked':
    case 'explored':
    case 'no-way':
    case 'forbidden':
    case 'fatal':
      return words.say(haltOf(run, event));
    case 'step':
      return words.say('event-step', { direction: event.direction });
    case 'hurt':
      return words.say('event-hurt', { ...args, by: event.cause });
    case 'wakes':
      return words.say('event-wakes', { ...args, trait: traitOf(run, event.enemy) });
    case 'phase':
      return words.say('event-phase', {
        ...args,
        escort: words.allOf(event.escort.map((kind) => words.say(nameOf(kind)))),
      });
    default:
      return words.say(`event-${event.type}`, args);
  }
}

/** Everything the last press caused, with repeats folded, after older news if there is room. */
export function newsLines(words: Words, run: Run): string[] {
  const told = (events: readonly RunEvent[]): string[] =>
    events.map((event) => eventText(words, run, event));
  const events = told(run.events);
  const fresh = [...new Set(events)].map((event) => {
    const times = events.filter((other) => other === event).length;
    return times > 1 ? `${event} ×${times}` : event;
  });
  if (fresh.length >= NEWS_SHOWN) return fresh;
  const news = [...new Set(told(run.earlier))].filter((event) => !events.includes(event));
  const older = news.slice(fresh.length - NEWS_SHOWN).join(' ');
  return older ? [`-# ${words.say('before', { older })}`, ...fresh] : fresh;
}
