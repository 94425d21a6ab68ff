/** As `/mod` would leave it. */
export const bar = ({ rows }, guild, player) =>
  rows('insert into bars (guild, player) values (?, ?) returning *', guild, player);

export const hideSeeds = ({ rows }, guild) =>
  rows("insert into servers (guild, locale, hides_seeds) values (?, 'en', 1) returning *", guild);
