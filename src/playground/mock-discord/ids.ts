export interface Account {
  id: string;
  username: string;
  global_name: string | null;
  discriminator: string;
  avatar: null;
  bot?: boolean;
}

const DISCORD_EPOCH = 1_420_070_400_000;
let last = 0n;

/** Made from the clock, as Discord's are, so that none repeats after a restart. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

let made = 0;

/** An id that tells a given time, where `snowflake` tells the order. */
export const snowflakeAt = (time: number): string =>
  String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) + BigInt(made++ % 2 ** 22));

export const timeOf = (id: string): number => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

export const account = (id: string, name: string): Account => ({
  id,
  username: name.toLowerCase(),
  global_name: name,
  discriminator: '0',
  avatar: null,
});

export const APPLICATION_ID = '900000000000000001';

export const BOT: Account = {
  ...account(APPLICATION_ID, 'Soulseed'),
  username: 'Soulseed',
  bot: true,
};
