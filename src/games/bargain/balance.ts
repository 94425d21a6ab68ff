/** Every number of the game. Changing one changes what a seed deals, and so needs a new edition. */
export const BALANCE = {
  hero: { health: 30, attack: 2, defence: 0, reach: 1, sight: 4, stairHealing: 14 },
  /** No blow deals less, and no deal takes maximum health lower. */
  least: { damage: 1, maxHealth: 8 },
  /** The XP from each level to the next. Its length caps the levels. */
  levelCosts: [6, 10, 14, 18, 22, 26, 30],

  /** Higher speeds act first. */
  enemies: {
    rat: { health: 2, damage: 2, speed: 2, xp: 1 },
    ogre: { health: 6, damage: 4, speed: 1, xp: 2 },
    hound: { health: 3, damage: 2, speed: 3, xp: 2 },
    scorpion: { health: 5, damage: 4, speed: 2, xp: 2 },
    ooze: { health: 4, damage: 2, speed: 2, xp: 1 },
    grub: { health: 1, damage: 1, speed: 2, xp: 1 },
    lantern: { health: 2, damage: 2, speed: 2, xp: 2 },
    crab: { health: 4, damage: 2, speed: 2, xp: 2 },
    wraith: { health: 4, damage: 3, speed: 2, xp: 2 },
    vampire: { health: 6, damage: 3, speed: 2, xp: 3 },
    reaper: { health: 7, damage: 5, speed: 2, xp: 3 },
    lord: { health: 42, damage: 3, speed: 2, xp: 0 },
  },
  traits: { stingLength: 3, grubs: 2, burst: 3, throughShell: 1, drain: 1 },
  /** A phase starts at `from` health, calls its `escort`, and marks a blow after `claws` attacks. */
  lordPhases: [
    { from: 42, claws: 2, damage: 4, escort: [] },
    { from: 28, claws: 2, damage: 4, escort: ['hound', 'lantern'] },
    { from: 14, claws: 1, damage: 4, escort: ['wraith', 'wraith'] },
  ],

  /** Sizes include the outer wall. Each pack has a room to itself and is drawn from the roster. */
  floors: [
    {
      width: 9,
      height: 9,
      pillars: 1,
      packs: [1, 2, 2],
      roster: ['rat', 'rat', 'ogre', 'lantern', 'scorpion'],
    },
    {
      width: 11,
      height: 9,
      pillars: 2,
      packs: [2, 2, 2],
      roster: ['rat', 'ogre', 'lantern', 'scorpion', 'hound', 'ooze'],
    },
    {
      width: 11,
      height: 11,
      pillars: 3,
      packs: [2, 2, 3],
      roster: ['rat', 'ogre', 'lantern', 'scorpion', 'hound', 'ooze', 'crab'],
    },
    {
      width: 11,
      height: 11,
      pillars: 3,
      packs: [2, 3, 3],
      roster: ['ogre', 'lantern', 'scorpion', 'hound', 'ooze', 'crab', 'wraith'],
    },
    {
      width: 13,
      height: 11,
      pillars: 4,
      packs: [2, 3, 3],
      roster: ['lantern', 'scorpion', 'hound', 'ooze', 'crab', 'wraith', 'vampire'],
    },
    {
      width: 13,
      height: 13,
      pillars: 5,
      packs: [3, 3, 3],
      roster: ['ogre', 'lantern', 'hound', 'crab', 'wraith', 'vampire', 'reaper'],
    },
    {
      width: 11,
      height: 11,
      pillars: 5,
      packs: [2],
      roster: ['hound', 'crab', 'vampire', 'reaper'],
    },
  ],
  rooms: { leastSide: 3, widestDoor: 3, hallChance: 0.25, clearAroundStart: 3 },

  deals: {
    glassCrown: { bonus: 2, health: 6 },
    disdain: { slam: 1, xp: 1 },
    neverYield: { defence: 1 },
    longArm: { reach: 1 },
    bloodMoney: { coins: 1, worth: 2, healing: 5 },
    usury: { health: 12, every: 30, interest: 1 },
    headlong: { cost: 1 },
    bareSkin: { every: 2, defence: 1 },
    rapture: { turns: 3, cost: 1 },
    tallPoppy: { bonus: 2, from: 5 },
    spite: { splash: 2, cost: 1 },
    stolenFire: { bonus: 2, crowd: 2, cost: 1 },
    devour: { healing: 1, every: 12, cost: 1 },
    bloat: { health: 8, extra: 2 },
    banquet: { health: 2 },
    bloodPrice: { attack: 2, cost: 1 },
    redMist: { range: 1 },
    grudge: { thorns: 1, every: 8, cost: 1 },
    deadWeight: { attack: 1 },
    deepRoots: { defence: 1, attack: 1 },
    tomorrow: { health: 6, xp: 6 },
  },
} as const;
