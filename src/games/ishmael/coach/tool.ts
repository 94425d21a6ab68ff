// /coach: with a position it answers that, and without one it opens the tracker.
import type { Tool } from '../../../engine/extras.ts';
import type { CommandOption } from '../../../engine/options.ts';
import { refused } from '../../../engine/rules.ts';
import { msg, type MessageRef } from '../../../i18n/translator.ts';
import type { PlayerData } from '../player-data/index.ts';
import { rulesOption } from '../rules/editions.ts';
import { DEFAULT_RULES, ruledBy } from '../rules/rulesets.ts';
import { FULL_COUNT, FULL_POTENCY, MAX_TURNS, STANDARD } from '../rules/turn.ts';
import { openTracker, pressTracker, startBattle } from '../tracker/index.ts';
import { newTap } from '../tracker/taps.ts';
import { answer, egoOf, figures, readOptions } from './ask.ts';
import { suggest } from './typed.ts';

const MAX_TEXT = 60;

const textOption = (name: string, description: MessageRef): CommandOption => ({
  name,
  description,
  kind: 'text',
  maxLength: MAX_TEXT,
  autocomplete: true,
});

const OPTIONS: CommandOption[] = [
  textOption('suit', msg('ask-suit')),
  textOption('first', msg('ask-card-first')),
  textOption('second', msg('ask-card-second')),
  { name: 'potency', description: msg('ask-potency'), kind: 'integer', min: 0, max: FULL_POTENCY },
  {
    name: 'count',
    description: msg('ask-count', { full: FULL_COUNT }),
    kind: 'integer',
    min: 0,
    max: FULL_COUNT,
  },
  textOption('streak', msg('ask-streak')),
  textOption('ego', msg('ask-ego', STANDARD)),
  {
    name: 'turns',
    description: msg('ask-turns', STANDARD),
    kind: 'integer',
    min: 1,
    max: MAX_TURNS,
  },
  { name: 'deck', description: msg('ask-deck'), kind: 'text', maxLength: MAX_TEXT },
  rulesOption(DEFAULT_RULES),
];

const POSITION_NEEDS = ['suit', 'first', 'second', 'potency', 'count'];

export const coachTool: Tool<PlayerData> = {
  name: 'coach',
  description: msg('ask-description'),
  options: OPTIONS,
  advises: true,
  open(typed, context) {
    const given = (name: string): boolean => typed[name] !== undefined;
    if (!OPTIONS.some(({ name }) => given(name))) return openTracker(context);
    const read = readOptions(typed, context.t);
    if (!read.ok) return read;
    const { options } = read;
    if (![...POSITION_NEEDS, 'streak', 'deck'].some(given)) {
      const turns = given('turns') ? Number(options.turns) : undefined;
      return startBattle(
        context,
        newTap(ruledBy(options.rules ?? DEFAULT_RULES), egoOf(options), turns),
      );
    }
    const missing = POSITION_NEEDS.filter((name) => !given(name)).map((name) => `\`${name}\``);
    return missing.length > 0
      ? refused(msg('ask-missing', { names: context.t.allOf(missing) }))
      : answer(options, context);
  },
  press(press, context) {
    const [, tap] = /^figures (.+)/.exec(press) ?? [];
    return tap ? figures(tap, context) : pressTracker(press, context);
  },
  suggest,
};
