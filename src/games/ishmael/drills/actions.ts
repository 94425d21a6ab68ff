import type { Button, GlobalAction } from '../../../engine/screen.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { Ruled } from '../rules/rulesets.ts';
import type { Focus } from './book.ts';

// After an optional `limbus`, a press reads `next[ <idea>]`, `lesson <id>` or `<ticket> <move or why>`.

export const drillPress = ({ rules }: Ruled, ...parts: (string | undefined)[]): GlobalAction => ({
  kind: 'tool',
  tool: 'drill',
  press: [rules === 'limbus' && rules, ...parts].filter(Boolean).join(' '),
});

export const drillAction = (ruled: Ruled, { idea, lesson }: Focus = {}): GlobalAction =>
  lesson ? drillPress(ruled, 'lesson', lesson) : drillPress(ruled, 'next', idea);

export const drillButton = (t: Translator, ruled: Ruled): Button<GlobalAction> => ({
  label: t('drill-button'),
  emoji: '🎯',
  action: drillAction(ruled),
});
