import { ELITE_STATS } from './elites.ts';
import { FIRST } from './first-edition.ts';
import type { Kind } from './kinds.ts';

/** What the first edition's tables never ask for. */
export interface Additions {
  /** Each floor is one hall, in place of `floors` and `rooms`. */
  halls: {
    width: number;
    height: number;
    /** The first column, counted from the hero's end, in which enemies wait. */
    lairsFrom: number;
    /** Common kinds that a run never meets. */
    absent: number;
    /** Enemies whose traits work together, and the first floor that each group may be on. */
    groups: { from: number; kinds: Kind[] }[];
    floors: { commons: number; elites: number; pillars: number; patches: number }[];
  };
  /** The harm that each patch does, or adds to a blow. */
  terrain: Record<'dais' | 'snare' | 'mirror' | 'maw' | 'ember', number>;
  /** Health missing at the start, so that the first stairs' healing is never wasted. */
  wounds: number;
  /** Finish, Trade and Hold, which take one press for several turns of a fight: at most this many. */
  turnsInOnePress: number;
  /** The Sin Lord takes deals back, the forced deals are known beforehand, and the ending is a ledger. */
  keepsBooks: boolean;
  /** Numbers for the clauses in deals/revised.ts. */
  revised: {
    longArm: number;
    bloodMoney: number;
    banquet: number;
    /** What Banquet heals. */
    course: number;
    disdain: number;
    tomorrow: number;
  };
}

export const SECOND: typeof FIRST & Additions = {
  ...FIRST,
  hero: { health: 36, attack: 3, defence: 0, reach: 1, sight: 8, stairHealing: 2 },
  wounds: 8,
  least: { damage: 1, maxHealth: 6 },
  levelCosts: [8, 12, 16, 18, 20, 22, 24, 26],
  enemies: {
    rat: { health: 2, damage: 1, speed: 2, xp: 1 },
    ogre: { health: 9, damage: 3, speed: 1, xp: 3 },
    hound: { health: 3, damage: 3, speed: 3, xp: 2 },
    scorpion: { health: 6, damage: 3, speed: 2, xp: 2 },
    ooze: { health: 3, damage: 2, speed: 2, xp: 1 },
    grub: { health: 1, damage: 1, speed: 2, xp: 1 },
    lantern: { health: 2, damage: 1, speed: 2, xp: 1 },
    crab: { health: 3, damage: 2, speed: 2, xp: 2 },
    wraith: { health: 3, damage: 4, speed: 2, xp: 2 },
    vampire: { health: 5, damage: 3, speed: 2, xp: 3 },
    reaper: { health: 9, damage: 3, speed: 2, xp: 3 },
    lord: { health: 39, damage: 3, speed: 2, xp: 0 },
    ...ELITE_STATS,
  },
  pouncers: ['scorpion', 'reaper', 'siren', 'viper', 'bull', 'lord'],
  traits: { ...FIRST.traits, drain: 2, lordClaws: 0 },
  lordPhases: [
    { from: 39, damage: 4, escort: [] },
    { from: 26, damage: 5, escort: [] },
    { from: 13, damage: 6, escort: [] },
  ],
  halls: {
    width: 11,
    height: 9,
    lairsFrom: 5,
    absent: 3,
    groups: [
      { from: 1, kinds: ['lantern', 'rat', 'rat'] },
      { from: 1, kinds: ['scorpion', 'rat'] },
      { from: 1, kinds: ['ogre', 'rat'] },
      { from: 1, kinds: ['crab', 'rat'] },
      { from: 1, kinds: ['scorpion', 'crab'] },
      { from: 1, kinds: ['ooze', 'lantern'] },
      { from: 2, kinds: ['reaper', 'rat'] },
      { from: 2, kinds: ['hound', 'lantern'] },
      { from: 2, kinds: ['ogre', 'scorpion'] },
      { from: 2, kinds: ['scorpion', 'reaper'] },
      { from: 3, kinds: ['reaper', 'lantern'] },
      { from: 3, kinds: ['reaper', 'ooze'] },
      { from: 3, kinds: ['ogre', 'hound'] },
      { from: 3, kinds: ['wraith', 'scorpion'] },
      { from: 4, kinds: ['crab', 'reaper'] },
      { from: 4, kinds: ['vampire', 'lantern'] },
      { from: 4, kinds: ['hound', 'reaper'] },
      { from: 5, kinds: ['wraith', 'vampire'] },
    ],
    floors: [
      { commons: 6, elites: 1, pillars: 4, patches: 7 },
      { commons: 8, elites: 1, pillars: 4, patches: 7 },
      { commons: 12, elites: 3, pillars: 4, patches: 7 },
      { commons: 14, elites: 4, pillars: 4, patches: 7 },
      { commons: 15, elites: 5, pillars: 4, patches: 7 },
      { commons: 16, elites: 5, pillars: 4, patches: 7 },
      { commons: 12, elites: 3, pillars: 4, patches: 7 },
    ],
  },
  terrain: { dais: 1, snare: 2, mirror: 2, maw: 2, ember: 1 },
  turnsInOnePress: 6,
  keepsBooks: true,
  offered: { ...FIRST.offered },
  deals: {
    glassCrown: { bonus: 2, health: 5 },
    disdain: { slam: 1, xp: 0 },
    neverYield: { defence: 1 },
    longArm: { reach: 1 },
    bloodMoney: { coins: 1, worth: 2, healing: 0 },
    usury: { health: 8, every: 12, interest: 1 },
    headlong: { cost: 1 },
    bareSkin: { every: 2, defence: 1 },
    rapture: { turns: 1, cost: 1 },
    tallPoppy: { bonus: 1, from: 4 },
    spite: { splash: 2, cost: 1 },
    stolenFire: { bonus: 2, crowd: 2, cost: 1 },
    devour: { healing: 1, every: 4, cost: 1 },
    bloat: { health: 6, extra: 2 },
    banquet: { health: 0 },
    bloodPrice: { attack: 1, cost: 1 },
    redMist: { range: 1 },
    grudge: { thorns: 2, every: 8, cost: 1 },
    deadWeight: { attack: 1, cost: 1 },
    deepRoots: { defence: 1, attack: 1 },
    tomorrow: { health: 4, xp: 4 },
  },
  revised: { longArm: 1, bloodMoney: 1, banquet: 1, course: 4, disdain: 1, tomorrow: 3 },
};
