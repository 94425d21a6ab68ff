import { sum } from '../../../core/lists.ts';
import type { Field } from '../../../core/screen.ts';
import { lines, small } from '../../../core/text.ts';
import type { Words } from '../../../core/words.ts';
import type { DealId } from '../deals/ids.ts';
import { GAINS, PRICES, totalOf } from '../rules/ledger.ts';
import type { Entry, Run } from '../rules/run.ts';
import { nameOf } from '../words/names.ts';
import { TILES } from './tiles.ts';

/** The deal that struck the last blow, or else the one that added most to it. */
export function undoingOf(run: Run): DealId | undefined {
  if (!run.killer) return undefined;
  const last = run.events.findLast((event) => event.type === 'hurt');
  const held = run.signed.map(({ id }) => id);
  const blamed = held.filter((id) => last?.deals.includes(id) && totalOf(run, id, ['bled']) > 0);
  return held.find((id) => id === run.killer) ?? blamed[0];
}

/** A line a deal: what it gave, and what it cost. */
export function ledgerField(words: Words, run: Run): Field {
  const undoing = undoingOf(run);
  const page = (id: DealId, entries: readonly Entry[]): string =>
    entries
      .map((entry) => ({ entry, amount: totalOf(run, id, [entry]) }))
      .flatMap(({ entry, amount }) => (amount > 0 ? words.say(`ledger-${entry}`, { amount }) : []))
      .join(', ') || words.say('ledger-nothing');
  return {
    name: words.say('ledger'),
    text: lines(
      ...run.signed.map(({ id }) => {
        const line = `${words.say(nameOf(id))}: ${page(id, GAINS)} / ${page(id, PRICES)}`;
        return id === undoing ? `${TILES.grave} **${line}**` : small(line);
      }),
    ),
  };
}

/** It names no deal and no sin, which would give the seed away. */
export function storyOf(words: Words, run: Run): string | undefined {
  if (!run.ledger) return undefined;
  const total = (entry: Entry): number =>
    sum(run.signed.map(({ id }) => totalOf(run, id, [entry])));
  return words.say('story', {
    deals: run.signed.length,
    dealt: total('dealt'),
    healed: total('healed'),
    bled: total('bled'),
    end: undoingOf(run) ? 'undone' : run.fate,
  });
}
