import { BALANCE } from './balance.ts';

export type Kind = keyof typeof BALANCE.enemies;

interface Beast {
  name: string;
  emoji: string;
  /** Its ordinary attack, as in "Rat bites". */
  verb: string;
  /** What sets it apart, in a few words. */
  trait: string;
  pace?: 'slow' | 'fast';
  /** It marks this blow instead of attacking at once. */
  windsUp?: 'sting' | 'sweep';
  dying?: 'splits' | 'bursts';
  shelled?: true;
  ghostly?: true;
  drains?: true;
}

const { stingLength, grubs, burst, throughShell, drain } = BALANCE.traits;

export const BESTIARY: Record<Kind, Beast> = {
  rat: { name: 'Rat', emoji: '🐀', verb: 'bites', trait: 'weak, rarely alone' },
  ogre: { name: 'Ogre', emoji: '👹', verb: 'clubs', trait: 'rests every other turn', pace: 'slow' },
  hound: {
    name: 'Hound',
    emoji: '🐺',
    verb: 'bites',
    trait: 'fast, bites on the run',
    pace: 'fast',
  },
  scorpion: {
    name: 'Scorpion',
    emoji: '🦂',
    verb: 'stings',
    trait: `marks a line of ${stingLength}`,
    windsUp: 'sting',
  },
  ooze: {
    name: 'Ooze',
    emoji: '🦠',
    verb: 'burns',
    trait: `splits into ${grubs} grubs`,
    dying: 'splits',
  },
  grub: { name: 'Grub', emoji: '🐛', verb: 'nips', trait: 'what is left of an ooze' },
  lantern: {
    name: 'Lantern',
    emoji: '🎃',
    verb: 'scalds',
    trait: `bursts for ${burst} when slain`,
    dying: 'bursts',
  },
  crab: {
    name: 'Crab',
    emoji: '🦀',
    verb: 'pinches',
    trait: `takes ${throughShell} from the front`,
    shelled: true,
  },
  wraith: {
    name: 'Wraith',
    emoji: '🧞',
    verb: 'chills',
    trait: 'drifts through walls',
    ghostly: true,
  },
  vampire: {
    name: 'Vampire',
    emoji: '🧛',
    verb: 'drains',
    trait: `heals ${drain} as it feeds`,
    drains: true,
  },
  reaper: {
    name: 'Reaper',
    emoji: '💀',
    verb: 'reaps',
    trait: 'marks all around it',
    windsUp: 'sweep',
  },
  lord: {
    name: 'Sin Lord',
    emoji: '👿',
    verb: 'claws',
    trait: 'claws, then marks',
    ghostly: true,
  },
};

export const nameOf = ({ kind }: { kind: Kind }): string => BESTIARY[kind].name;

export const isUnhurt = ({ kind, health }: { kind: Kind; health: number }): boolean =>
  health === BALANCE.enemies[kind].health;
