import type { DealId, Sin } from '../deals/ids.ts';
import { ELITE_STATS } from './elites.ts';
import type { Kind } from './kinds.ts';

/** Every number of the first edition. Changing one would change what its seeds give. */
export const FIRST = {
  hero: { health: 32, attack: 3, defence: 0, reach: 1, sight: 4, stairHealing: 21 },
  /** No blow deals less, and no deal takes maximum health lower. */
  least: { damage: 1, maxHealth: 8 },
  /** The XP from each level to the next. Its length caps the levels. */
  levelCosts: [10, 20, 30, 40, 50, 60],

  /** Higher speeds act first. */
  enemies: {
    rat: { health: 3, damage: 1, speed: 2, xp: 1 },
    ogre: { health: 9, damage: 3, speed: 1, xp: 2 },
    hound: { health: 8, damage: 2, speed: 3, xp: 2 },
    scorpion: { health: 9, damage: 3, speed: 2, xp: 2 },
    ooze: { health: 9, damage: 1, speed: 2, xp: 1 },
    grub: { health: 3, damage: 1, speed: 2, xp: 1 },
    lantern: { health: 4, damage: 1, speed: 2, xp: 2 },
    crab: { health: 4, damage: 1, speed: 2, xp: 2 },
    wraith: { health: 12, damage: 3, speed: 2, xp: 2 },
    vampire: { health: 12, damage: 4, speed: 2, xp: 3 },
    reaper: { health: 12, damage: 4, speed: 2, xp: 3 },
    lord: { health: 108, damage: 4, speed: 2, xp: 0 },
    ...ELITE_STATS,
  },
  /** These mark their blow as they arrive beside the hero, and not a turn later. */
  pouncers: [] as Kind[],
  traits: {
    stingLength: 3,
    grubs: 2,
    burst: 2,
    throughShell: 1,
    drain: 1,
    lordClaws: 1,
    rally: 1,
    shield: 1,
    gorge: 2,
  },
  /** A phase starts at `from` health and calls its `escort`. `damage` is its marked blow's. */
  lordPhases: [
    { from: 108, damage: 4, escort: [] },
    { from: 72, damage: 4, escort: ['hound', 'lantern'] },
    { from: 36, damage: 5, escort: ['wraith', 'hound'] },
  ] as { from: number; damage: number; escort: Kind[] }[],

  /** Sizes include the outer wall. Each pack has a room to itself and is drawn from the roster. */
  floors: [
    {
      width: 9,
      height: 9,
      pillars: 1,
      packs: [2, 2, 2],
      roster: ['rat', 'rat', 'ogre', 'lantern', 'scorpion', 'ooze'],
    },
    {
      width: 11,
      height: 9,
      pillars: 2,
      packs: [2, 3, 3],
      roster: ['rat', 'rat', 'ogre', 'lantern', 'scorpion', 'ooze', 'ooze', 'crab'],
    },
    {
      width: 11,
      height: 11,
      pillars: 3,
      packs: [3, 4, 4],
      roster: ['rat', 'ogre', 'scorpion', 'hound', 'hound', 'hound', 'ooze', 'crab'],
    },
    {
      width: 13,
      height: 11,
      pillars: 4,
      packs: [4, 4, 5],
      roster: [
        'lantern',
        'scorpion',
        'hound',
        'hound',
        'hound',
        'ooze',
        'crab',
        'wraith',
        'wraith',
      ],
    },
    {
      width: 13,
      height: 13,
      pillars: 5,
      packs: [5, 5, 5],
      roster: ['ogre', 'ooze', 'ooze', 'hound', 'hound', 'wraith', 'wraith', 'vampire', 'reaper'],
    },
    {
      width: 13,
      height: 13,
      pillars: 6,
      packs: [5, 6, 6],
      roster: ['ooze', 'hound', 'hound', 'wraith', 'wraith', 'vampire', 'vampire', 'reaper'],
    },
    {
      width: 11,
      height: 11,
      pillars: 5,
      packs: [4],
      roster: ['scorpion', 'hound', 'ooze', 'reaper'],
    },
  ] as { width: number; height: number; pillars: number; packs: number[]; roster: Kind[] }[],
  rooms: { leastSide: 3, widestDoor: 3, hallChance: 0.25, clearAroundStart: 3 },

  /** The deals that its seeds draw from. Their order counts, since seeds shuffle them. */
  offered: {
    pride: ['glass-crown', 'disdain', 'never-yield'],
    greed: ['long-arm', 'blood-money', 'usury'],
    lust: ['headlong', 'bare-skin', 'rapture'],
    envy: ['tall-poppy', 'spite', 'stolen-fire'],
    gluttony: ['devour', 'bloat', 'banquet'],
    wrath: ['blood-price', 'red-mist', 'grudge'],
    sloth: ['dead-weight', 'deep-roots', 'tomorrow'],
  } as Record<Sin, DealId[]>,
  deals: {
    glassCrown: { bonus: 2, health: 4 },
    disdain: { slam: 2, xp: 1 },
    neverYield: { defence: 1 },
    longArm: { reach: 1 },
    bloodMoney: { coins: 1, worth: 3, healing: 6 },
    usury: { health: 15, every: 20, interest: 1 },
    headlong: { cost: 1 },
    bareSkin: { every: 2, defence: 1 },
    rapture: { turns: 5, cost: 1 },
    tallPoppy: { bonus: 2, from: 8 },
    spite: { splash: 3, cost: 1 },
    stolenFire: { bonus: 2, crowd: 2, cost: 1 },
    devour: { healing: 2, every: 6, cost: 1 },
    bloat: { health: 10, extra: 1 },
    banquet: { health: 1 },
    bloodPrice: { attack: 2, cost: 1 },
    redMist: { range: 1 },
    grudge: { thorns: 3, every: 6, cost: 1 },
    deadWeight: { attack: 1, cost: 1 },
    deepRoots: { defence: 1, attack: 1 },
    tomorrow: { health: 8, xp: 6 },
  },
};
