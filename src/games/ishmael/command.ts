// The options of /ishmael. Its defaults are not those of the editions, which share codes rest on.
import type { GameCommand } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { refused } from '../../engine/rules.ts';
import { msg } from '../../i18n/translator.ts';
import { coachOption, EGO_OPTION, rulesOption, TURNS_OPTION } from './rules/editions.ts';
import { DEFAULT_RULES } from './rules/rulesets.ts';
import { STANDARD } from './rules/turn.ts';

export const UNLIMITED = 'unlimited-ego';

const DEFAULTS: Options = { rules: DEFAULT_RULES, ego: STANDARD.ego };

/** A button's options come as text. */
const isUnlimited = (typed: Options): boolean => String(typed[UNLIMITED]) === 'true';

export const setupOptions = (typed: Options, base = DEFAULTS): Options => ({
  turns: typed.turns ?? base.turns,
  ego: isUnlimited(typed) ? undefined : (typed.ego ?? base.ego),
  coach: typed.coach === 'tutor' ? 'tutor-costly' : (typed.coach ?? base.coach),
  rules: typed.rules ?? base.rules,
});

export const command: GameCommand = {
  options: [
    TURNS_OPTION,
    EGO_OPTION,
    coachOption(['verdict', 'end', 'tutor']),
    rulesOption(DEFAULT_RULES),
    { name: UNLIMITED, description: msg('option-unlimited'), kind: 'boolean' },
  ],
  read(typed, carried) {
    if (isUnlimited(typed) && typed.ego !== undefined) return refused(msg('refused-both-budgets'));
    if (isUnlimited(typed) && carried?.ego !== undefined)
      return refused(msg('refused-code-budget'));
    return { ok: true, options: setupOptions(typed, carried) };
  },
};
