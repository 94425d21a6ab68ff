import type { Saves } from '../../../core/rules.ts';
import { phrase } from '../../../core/words.ts';
import type { Battle } from './battle.ts';
import { accuracyBest, hitsBest, summaryOf } from './result.ts';

// The sentences that format 1 stored.
const PROGRESS = /^turn (\d+) of (\d+), (\d+) hits?$/;
const SUMMARY = /^(\d+) hits?, (?:no mistakes|mistakes cost (under )?([\d.]+)), (\d+)% accuracy$/;
const BEST = /^(Hits|Accuracy) with (\d|unlimited) EGO$/;

export const saves: Saves<Battle> = {
  format: 1,
  upgrade: (stored) => stored as Battle,

  phraseOf(sentence) {
    const [, turn, turns, sofar] = PROGRESS.exec(sentence) ?? [];
    if (turn) {
      return phrase('progress', { turn: Number(turn), turns: Number(turns), hits: Number(sofar) });
    }
    const [, hits, tiny, cost, points] = SUMMARY.exec(sentence) ?? [];
    if (!hits) return undefined;
    const lost = tiny ? 0 : Number(cost);
    return summaryOf(Number(hits), cost === undefined ? undefined : lost, Number(points));
  },

  bestOf({ name, value }) {
    const [, kind, ego] = BEST.exec(name) ?? [];
    if (!kind) return undefined;
    return (kind === 'Hits' ? hitsBest : accuracyBest)(
      ego === 'unlimited' ? null : Number(ego),
      value,
    );
  },
};
