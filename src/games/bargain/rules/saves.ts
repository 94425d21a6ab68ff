import type { Saves } from '../../../engine/rules.ts';
import type { Blow, Cause, RunEvent } from './events.ts';
import type { Mark, Run } from './run.ts';

/** Format 1 held English where there are now ids. */
interface FirstRun extends Omit<Run, 'edition' | 'killer' | 'marks' | 'events' | 'earlier'> {
  killer: string | null;
  marks: (Omit<Mark, 'blow'> & { name: string })[];
  events: string[];
  earlier: string[];
}

/** "Scorpion's sting" is `sting`, "Sin Lord" is `lord` and "Blood Price" is `blood-price`. */
const idOf = (name: string): string =>
  name
    .replace(/^.*'s |^Sin /, '')
    .toLowerCase()
    .replace(' ', '-');

const kept = (text: string): RunEvent => ({ type: 'old', text });

export const saves: Saves<Run> = {
  format: 2,

  upgrade(stored) {
    const { killer, marks, events, earlier, ...run } = stored as FirstRun;
    return {
      ...run,
      edition: 1,
      killer: killer === null ? null : (idOf(killer) as Cause),
      marks: marks.map(({ name, ...mark }) => ({ ...mark, blow: idOf(name) as Blow })),
      events: events.map(kept),
      earlier: earlier.map(kept),
    };
  },

  withoutNews: (run) => ({ ...run, events: [], earlier: [] }),
};
