import { at, sum } from '../../../engine/lists.ts';
import type { Button, GlobalAction, Field } from '../../../engine/screen.ts';
import { lines } from '../../../engine/text.ts';
import { msg, type Translator } from '../../../i18n/translator.ts';
import { RULESET_IDS } from '../rules/rulesets.ts';
import { rulesName } from '../words/names.ts';
import { drillAction } from './actions.ts';
import type { Form, PlayerData } from './player-data.ts';
import { THEMES, type Theme } from './themes.ts';

/** Hits lost to a theme, for each real choice in these battles. */
const lossIn = (battles: Form[], theme: Theme): number =>
  sum(battles.map((form) => at(form, THEMES.indexOf(theme) + 1))) /
  100 /
  sum(battles.map(([decisions]) => decisions));

/** A change smaller than this is shown as none. */
const STEADY = 0.005;

function themeLine(t: Translator, battles: Form[], theme: Theme): string {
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
  return t('report-theme', {
    theme: msg(`theme-${theme}`),
    loss: t.number(lossIn(battles, theme), 3),
    trend,
  });
}

export function report(
  playerData: PlayerData,
  t: Translator,
): { fields: Field[]; buttons: Button<GlobalAction>[] } {
  const played = RULESET_IDS.map((rules) => ({ rules, battles: playerData[rules].battles })).filter(
    ({ battles }) => battles.length > 0,
  );
  const worstFirst = (battles: Form[]): Theme[] =>
    THEMES.toSorted((a, b) => lossIn(battles, b) - lossIn(battles, a));
  return {
    fields: played.map(({ rules, battles }) => ({
      name: t('report-title', { rules: rulesName({ rules }), battles: battles.length }),
      text: lines(...worstFirst(battles).map((theme) => themeLine(t, battles, theme))),
    })),
    buttons: played.flatMap(({ rules, battles }) => {
      const theme = at(worstFirst(battles), 0);
      const label = t('report-drill', {
        theme: msg(`theme-${theme}`),
        rules: msg(`rules-${rules}.short`),
      });
      return lossIn(battles, theme) > 0
        ? [{ label, emoji: '🎯', action: drillAction({ rules }, theme) }]
        : [];
    }),
  };
}
