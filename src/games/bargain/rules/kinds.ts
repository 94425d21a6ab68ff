import type { Sin } from '../deals/ids.ts';

export const COMMON_KINDS = [
  'rat',
  'ogre',
  'hound',
  'scorpion',
  'ooze',
  'grub',
  'lantern',
  'crab',
  'wraith',
  'vampire',
  'reaper',
] as const;

/** Each haunts its own sin's floor. */
export const ELITES = {
  pride: 'peacock',
  greed: 'miser',
  lust: 'siren',
  envy: 'viper',
  gluttony: 'hog',
  wrath: 'bull',
  sloth: 'snail',
} as const;

export type Kind = (typeof COMMON_KINDS)[number] | (typeof ELITES)[Sin] | 'lord';

/** Each sin's own terrain. */
export const PATCHES = {
  pride: 'dais',
  greed: 'snare',
  lust: 'silk',
  envy: 'mirror',
  gluttony: 'maw',
  wrath: 'ember',
  sloth: 'mire',
} as const;

export type Patch = (typeof PATCHES)[Sin];
