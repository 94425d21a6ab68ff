/** The second edition's. The first never meets them, and lists them only to have a line for every kind. */
export const ELITE_STATS = {
  peacock: { health: 3, damage: 1, speed: 2, xp: 3 },
  miser: { health: 3, damage: 3, speed: 2, xp: 3 },
  siren: { health: 9, damage: 3, speed: 2, xp: 3 },
  viper: { health: 6, damage: 3, speed: 3, xp: 3 },
  hog: { health: 3, damage: 3, speed: 2, xp: 3 },
  bull: { health: 9, damage: 3, speed: 2, xp: 3 },
  snail: { health: 6, damage: 3, speed: 1, xp: 3 },
};
