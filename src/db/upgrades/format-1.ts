// Format 1 stored English sentences where later formats store message references.
import type { Best } from '../../engine/rules.ts';
import { bestOf } from '../../games/bargain/rules/result.ts';
import { accuracyBest, hitsBest, summaryOf } from '../../games/ishmael/rules/result.ts';
import { parBest, winSummary } from '../../games/shikon/rules/result.ts';
import { DIFFICULTIES } from '../../games/shikon/rules/state.ts';
import { msg, type MessageRef } from '../../i18n/translator.ts';

export interface EnglishBest {
  name: string;
  value: number;
  text: string;
}

/** Each gives undefined for a text that it does not know. */
interface Reader {
  sentence(text: string): MessageRef | undefined;
  best(stored: EnglishBest): Best | undefined;
}

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

const PROGRESS = /^turn (\d+) of (\d+), (\d+) hits?$/;
const SUMMARY = /^(\d+) hits?, (?:no mistakes|mistakes cost (under )?([\d.]+)), (\d+)% accuracy$/;
const BEST = /^(Hits|Accuracy) with (\d|unlimited) EGO$/;

const ishmael: Reader = {
  sentence(text) {
    const [, turn, turns, sofar] = PROGRESS.exec(text) ?? [];
    if (turn)
      return msg('progress', { turn: Number(turn), turns: Number(turns), hits: Number(sofar) });
    const [, hits, tiny, cost, points] = SUMMARY.exec(text) ?? [];
    if (!hits) return undefined;
    const lost = tiny ? 0 : Number(cost);
    return summaryOf(Number(hits), cost === undefined ? undefined : lost, Number(points));
  },
  best({ name, value }) {
    const [, kind, ego] = BEST.exec(name) ?? [];
    if (!kind) return undefined;
    const budget = ego === 'unlimited' ? null : Number(ego);
    return (kind === 'Hits' ? hitsBest : accuracyBest)(budget, value);
  },
};

const MEASURES = {
  'Deepest floor': 'depth',
  'Most kills': 'kills',
  'Fastest win': 'turns',
} as const;

const bargain: Reader = {
  sentence(text) {
    const [first = 0, second = 0, health = 0, most = 0] = numbersIn(text);
    if (text.startsWith('Won in')) return msg('summary-won', { turns: first });
    if (text.startsWith('Fell on')) return msg('summary-fell', { depth: first, kills: second });
    if (!text.startsWith('Floor')) return undefined;
    return msg('progress', { depth: first, floors: second, health, most });
  },
  best({ name, value }) {
    const [, measure] = Object.entries(MEASURES).find(([known]) => known === name) ?? [];
    return measure && bestOf(1, measure, Math.abs(value));
  },
};

const shikon: Reader = {
  sentence(text) {
    const [moves = 0, second = 0, cells = 0] = numbersIn(text);
    if (text.startsWith('Lost after')) return msg('summary-lost', { moves });
    if (text.includes(' made, par ')) return msg('progress', { moves, par: second, cells });
    if (!text.startsWith('Purified in')) return undefined;
    return winSummary(moves, text.includes('under') ? moves + second : moves - second);
  },
  best({ name, value, text }) {
    const difficulty = DIFFICULTIES.find((each) => name.endsWith(each));
    const [moves = 0] = numbersIn(text);
    return difficulty && parBest(1, difficulty, moves, moves + value);
  },
};

export const FORMAT_1: Partial<Record<string, Reader>> = { ishmael, bargain, shikon };
