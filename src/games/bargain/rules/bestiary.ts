import { balanceOf, type Edition } from './balance.ts';
import type { WindUp } from './events.ts';
import type { Kind } from './kinds.ts';

interface Beast {
  pace?: 'slow' | 'fast';
  /** It marks this blow instead of attacking at once. */
  windsUp?: WindUp;
  dying?: 'splits' | 'bursts';
  shelled?: true;
  ghostly?: true;
  drains?: true;
  /** What it does for, or takes from, the others. */
  aura?: 'rallies' | 'shields' | 'gorges';
}

export const BESTIARY: Record<Kind, Beast> = {
  rat: {},
  ogre: { pace: 'slow' },
  hound: { pace: 'fast' },
  scorpion: { windsUp: 'sting' },
  ooze: { dying: 'splits' },
  grub: {},
  lantern: { dying: 'bursts' },
  crab: { shelled: true },
  wraith: { ghostly: true },
  vampire: { drains: true },
  reaper: { windsUp: 'sweep' },
  peacock: { aura: 'rallies' },
  miser: { aura: 'shields' },
  siren: { windsUp: 'song' },
  viper: { pace: 'fast', windsUp: 'fang' },
  hog: { aura: 'gorges' },
  bull: { windsUp: 'charge' },
  snail: { pace: 'slow', shelled: true },
  lord: { ghostly: true },
};

export const isUnhurt = (run: Edition, { kind, health }: { kind: Kind; health: number }): boolean =>
  health >= balanceOf(run).enemies[kind].health;
