import type { Errand } from '../../../core/screen.ts';
import type { Ruled } from '../rules/rulesets.ts';
import type { Theme } from './themes.ts';

// A press reads `[limbus ]next[ theme]` or `[limbus ]<ticket> <move>`.

export const NEXT = 'next';

export const pressing = ({ rules }: Ruled, ...parts: (string | undefined)[]): Errand => ({
  kind: 'tool',
  tool: 'drill',
  press: [rules === 'limbus' && rules, ...parts].filter(Boolean).join(' '),
});

export const drillErrand = (ruled: Ruled, theme?: Theme): Errand => pressing(ruled, NEXT, theme);
