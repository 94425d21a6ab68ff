import type { Translator } from '../../../i18n/translator.ts';
import { isCostly, NEGLIGIBLE, TIE } from '../coach/solver.ts';

/** On one line. Japanese has no space between sentences. */
export const sentences = (t: Translator, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(t('sentence-gap'));

/** An average number of hits, with its noun. */
export const hitsText = (t: Translator, hits: number, digits = 1): string =>
  t('hits-average', { hits: t.number(hits, digits) });

/** The same for a loss, which is never rounded to nothing. */
export const lossText = (t: Translator, cost: number): string =>
  cost <= TIE || isCostly({ cost })
    ? hitsText(t, cost)
    : t('hits-under', { hits: t.number(NEGLIGIBLE, 2) });

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function odds(t: Translator, chance: number): string {
  const sure = chance < 1e-6 || chance > 1 - 1e-4;
  return t.percent(sure ? chance : Math.min(0.99, Math.max(0.01, chance)));
}
