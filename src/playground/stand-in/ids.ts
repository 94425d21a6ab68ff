import type { Account } from './message.ts';

const DISCORD_EPOCH = 1_420_070_400_000;
let last = 0n;

/** Made from the clock, as Discord's are, so that none repeats after a restart. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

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
