import { percent } from '../../../i18n/english.ts';
import type { Simulation } from '../../../engine/extras.ts';
import { median, range, sum } from '../../../engine/lists.ts';
import { ENGLISH } from '../../../i18n/translator.ts';
import { DEAL_IDS, type DealId } from '../deals/ids.ts';
import { LAST_DEPTH } from '../rules/balance.ts';
import type { Run } from '../rules/run.ts';
import { catalogue } from '../words/index.ts';
import { nameOf } from '../words/names.ts';

export interface Trial {
  fate: Run['fate'];
  depth: number;
  presses: number;
  sameAsNaive: number;
  repeats: number;
  begunFull: number;
  offers: number;
  refused: number;
  forced: DealId[];
  /** How much of its price each deal that was held exacted, where the run kept a ledger. */
  paid?: [DealId, number][];
}

const winsOf = (trials: Trial[]): Trial[] => trials.filter(({ fate }) => fate === 'victory');

const row = (name: string, ...cells: (string | number)[]): string =>
  name.padEnd(12) + cells.map((cell) => String(cell).padStart(9)).join('');

const rate = (part: number, whole: number): string => (whole === 0 ? '-' : percent(part / whole));

export function report(trials: Trial[]): ReturnType<Simulation['report']> {
  const wins = winsOf(trials);
  const total = (part: (trial: Trial) => number): number => sum(trials.map(part));
  const share = (part: keyof Trial, whole: number): number | null =>
    whole > 0 ? total((trial) => Number(trial[part])) / whole : null;
  const presses = total((trial) => trial.presses);
  const figures = {
    games: trials.length,
    wins: wins.length,
    unfinished: trials.filter(({ fate }) => fate === 'playing').length,
    medianPresses: median(wins.map(({ presses }) => presses)),
    sameAsNaive: share('sameAsNaive', presses),
    repeats: share('repeats', presses),
    begunAtFullHealth: share(
      'begunFull',
      total(({ depth }) => depth - 1),
    ),
    offersRefused: share(
      'refused',
      total(({ offers }) => offers),
    ),
    prices: DEAL_IDS.flatMap((deal) => {
      const paid = trials
        .flatMap((trial) => trial.paid ?? [])
        .flatMap(([id, amount]) => (id === deal ? amount : []));
      return paid.length > 0
        ? [
            {
              deal,
              held: paid.length,
              paidIn: paid.filter(Boolean).length / paid.length,
              median: median(paid),
            },
          ]
        : [];
    }),
    floors: range(LAST_DEPTH).map((i) => ({
      floor: i + 1,
      reached: trials.filter(({ depth }) => depth > i).length,
      deaths: trials.filter(({ fate, depth }) => fate === 'death' && depth === i + 1).length,
    })),
    // By what the seed deals, not by what was signed, which would favour the runs that lasted.
    forcedDeals: DEAL_IDS.map((deal) => {
      const dealt = trials.filter(({ forced }) => forced.includes(deal));
      const won = winsOf(dealt).length;
      return {
        deal,
        games: dealt.length,
        wins: won,
        winRate: dealt.length > 0 ? won / dealt.length : null,
      };
    }),
  };
  const text = [
    row('Games', figures.games),
    row('Wins', figures.wins, rate(figures.wins, figures.games)),
    row('Unfinished', figures.unfinished),
    `${row('Presses', figures.medianPresses ?? '-')}  (median of the wins)`,
    `${row('As naive', rate(figures.sameAsNaive ?? 0, 1))}  (presses that the naive player would also make)`,
    `${row('Repeats', rate(figures.repeats ?? 0, 1))}  (presses equal to the one before)`,
    `${row('Full health', rate(figures.begunAtFullHealth ?? 0, 1))}  (floors begun so, after the first)`,
    `${row('Refused', rate(figures.offersRefused ?? 0, 1))}  (optional offers)`,
    '',
    row('Floor', 'Reached', 'Deaths', 'Rate'),
    ...figures.floors.map(({ floor, reached, deaths }) =>
      row(String(floor), reached, deaths, rate(deaths, reached)),
    ),
    '',
    row('Forced deal', 'Games', 'Wins', 'Rate'),
    ...figures.forcedDeals.map((of) =>
      row(catalogue.in(ENGLISH)(nameOf(of.deal)), of.games, of.wins, rate(of.wins, of.games)),
    ),
    ...(figures.prices.length > 0 ? ['', row('Price', 'Held', 'Paid in', 'Median')] : []),
    ...figures.prices.map((of) =>
      row(catalogue.in(ENGLISH)(nameOf(of.deal)), of.held, percent(of.paidIn), of.median ?? '-'),
    ),
  ].join('\n');
  return { figures, text };
}
