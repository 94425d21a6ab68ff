import { balanceOf, type Balance, type Edition } from './balance.ts';

export type Kind = keyof Balance['enemies'];

interface Beast {
  pace?: 'slow' | 'fast';
  /** It marks this blow instead of attacking at once. */
  windsUp?: 'sting' | 'sweep';
  dying?: 'splits' | 'bursts';
  shelled?: true;
  ghostly?: true;
  drains?: true;
}

export const BESTIARY: Record<Kind, Beast> = {
  rat: {},
  ogre: { pace: 'slow' },
  hound: {
    pace: 'fast',
  },
  scorpion: {
    windsUp: 'sting',
  },
  ooze: {
    dying: 'splits',
  },
  grub: {},
  lantern: {
    dying: 'bursts',
  },
  crab: {
    shelled: true,
  },
  wraith: {
    ghostly: true,
  },
  vampire: {
    drains: true,
  },
  reaper: {
    windsUp: 'sweep',
  },
  lord: {
    ghostly: true,
  },
};

export const isUnhurt = (run: Edition, { kind, health }: { kind: Kind; health: number }): boolean =>
  health === balanceOf(run).enemies[kind].health;
