import type { GlobalAction } from '../../../engine/screen.ts';
import type { Ruled } from '../rules/rulesets.ts';
import type { Theme } from './themes.ts';

// A press reads `[limbus ]next[ theme]` or `[limbus ]<ticket> <move>`.

export const NEXT = 'next';

export const pressing = ({ rules }: Ruled, ...parts: (string | undefined)[]): GlobalAction => ({
  kind: 'tool',
  tool: 'drill',
  press: [rules === 'limbus' && rules, ...parts].filter(Boolean).join(' '),
});

export const drillAction = (ruled: Ruled, theme?: Theme): GlobalAction =>
  pressing(ruled, NEXT, theme);
