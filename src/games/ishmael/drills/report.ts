import { at, sum } from '../../../core/lists.ts';
import type { Button, Errand, Field } from '../../../core/screen.ts';
import { lines } from '../../../core/text.ts';
import { phrase, type Words } from '../../../core/words.ts';
import { RULESET_IDS } from '../rules/rulesets.ts';
import { rulesName } from '../words/names.ts';
import { drillErrand } from './errands.ts';
import type { Form, Notebook } from './notebook.ts';
import { THEMES, type Theme } from './themes.ts';

/** Hits lost to a theme, for each real choice in these battles. */
const lossIn = (battles: Form[], theme: Theme): number =>
  sum(battles.map((form) => at(form, THEMES.indexOf(theme) + 1))) /
  100 /
  sum(battles.map(([decisions]) => decisions));

/** A change smaller than this is shown as none. */
const STEADY = 0.005;

function themeLine(words: Words, battles: Form[], theme: Theme): string {
  const half = Math.floor(battles.length / 2);
  const change =
    half > 0
      ? lossIn(battles.slice(-half), theme) - lossIn(battles.slice(0, half), theme)
      : undefined;
  const trend =
    change === undefined
      ? 'none'
      : Math.abs(change) < STEADY
        ? 'level'
        : change < 0
          ? 'better'
          : 'worse';
  return words.say('report-theme', {
    theme: phrase(`theme-${theme}`),
    loss: words.number(lossIn(battles, theme), 3),
    trend,
  });
}

export function report(
  notebook: Notebook,
  words: Words,
): { fields: Field[]; buttons: Button<Errand>[] } {
  const played = RULESET_IDS.map((rules) => ({ rules, battles: notebook[rules].battles })).filter(
    ({ battles }) => battles.length > 0,
  );
  const worstFirst = (battles: Form[]): Theme[] =>
    THEMES.toSorted((a, b) => lossIn(battles, b) - lossIn(battles, a));
  return {
    fields: played.map(({ rules, battles }) => ({
      name: words.say('report-title', { rules: rulesName({ rules }), battles: battles.length }),
      text: lines(...worstFirst(battles).map((theme) => themeLine(words, battles, theme))),
    })),
    buttons: played.flatMap(({ rules, battles }) => {
      const theme = at(worstFirst(battles), 0);
      const label = words.say('report-drill', {
        theme: phrase(`theme-${theme}`),
        rules: phrase(`rules-${rules}.short`),
      });
      return lossIn(battles, theme) > 0
        ? [{ label, emoji: '🎯', action: drillErrand({ rules }, theme) }]
        : [];
    }),
  };
}
