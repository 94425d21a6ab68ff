import type { Saves } from '../../../engine/rules.ts';
import type { DealId } from '../deals/ids.ts';
import type { Blow, Cause, RunEvent } from './events.ts';
import type { Mark, Run } from './run.ts';

/** Format 2 stored a ledger, two of whose entries made up what is now `reliance`. */
interface SecondRun extends Omit<Run, 'ledger' | 'reliance' | 'met'> {
  ledger?: Partial<Record<DealId, { dealt?: number; served?: number }>>;
  earlier?: unknown;
}

/** Format 1 held English where there are now ids. */
interface FirstRun extends Omit<SecondRun, 'edition' | 'killer' | 'marks' | 'events'> {
  killer: string | null;
  marks: (Omit<Mark, 'blow'> & { name: string })[];
  events: string[];
}

/** "Scorpion's sting" is `sting`, "Sin Lord" is `lord` and "Blood Price" is `blood-price`. */
const idOf = (name: string): string =>
  name
    .replace(/^.*'s |^Sin /, '')
    .toLowerCase()
    .replace(' ', '-');

const fromFirst = ({ killer, marks, events, ...run }: FirstRun): SecondRun => ({
  ...run,
  edition: 1,
  killer: killer === null ? null : (idOf(killer) as Cause),
  marks: marks.map(({ name, ...mark }) => ({ ...mark, blow: idOf(name) as Blow })),
  events: events.map((text): RunEvent => ({ type: 'old', text })),
});

function fromSecond({ ledger = {}, ...run }: SecondRun): Run {
  const reliance = Object.entries(ledger)
    .map(([id, { dealt = 0, served = 0 }]) => [id, dealt + served] as const)
    .filter(([, amount]) => amount > 0);
  delete run.earlier;
  return { ...run, reliance: Object.fromEntries(reliance), met: [] };
}

export const saves: Saves<Run> = {
  format: 3,
  upgrade: (stored, format) =>
    fromSecond(format === 1 ? fromFirst(stored as FirstRun) : (stored as SecondRun)),
  withoutNews: (run) => ({ ...run, events: [], met: [] }),
};
