import type { Saves } from '../../../core/rules.ts';
import { phrase } from '../../../core/words.ts';
import type { Blow, Cause, RunEvent } from './events.ts';
import { bestOf } from './result.ts';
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

const MEASURES = {
  'Deepest floor': 'depth',
  'Most kills': 'kills',
  'Fastest win': 'turns',
} as const;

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

  phraseOf(sentence) {
    const [first = 0, second = 0, health = 0, most = 0] = (sentence.match(/\d+/g) ?? []).map(
      Number,
    );
    if (sentence.startsWith('Won in')) return phrase('summary-won', { turns: first });
    if (sentence.startsWith('Fell on'))
      return phrase('summary-fell', { depth: first, kills: second });
    if (!sentence.startsWith('Floor')) return undefined;
    return phrase('progress', { depth: first, floors: second, health, most });
  },

  bestOf({ name, value }) {
    const [, measure] = Object.entries(MEASURES).find(([known]) => known === name) ?? [];
    return measure && bestOf(1, measure, Math.abs(value));
  },
};
