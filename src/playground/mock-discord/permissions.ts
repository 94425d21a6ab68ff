const BITS = {
  Administrator: 3n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  UseExternalEmojis: 18n,
  UseApplicationCommands: 31n,
  ManageEvents: 33n,
  ManageThreads: 34n,
  SendMessagesInThreads: 38n,
  ModerateMembers: 40n,
  UseExternalApps: 50n,
} as const;

export type Permission = keyof typeof BITS;

export const ALL = (1n << 53n) - 1n;

export const bitsOf = (names: readonly Permission[] = []): bigint =>
  names.reduce((bits, name) => bits | (1n << BITS[name]), 0n);

export const has = (bits: bigint, name: Permission): boolean => ((bits >> BITS[name]) & 1n) === 1n;

/** What everyone may do in a server that nobody has configured. */
export const USUAL: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseExternalEmojis',
  'UseApplicationCommands',
  'SendMessagesInThreads',
  'UseExternalApps',
];

/** A channel's exception for a member or a role. The server's id stands for everyone. */
export interface Overwrite {
  id: string;
  allow?: readonly Permission[];
  deny?: readonly Permission[];
}

/** Applies the overwrites tier by tier. Within a tier, allowing beats denying. */
export function overwritten(
  base: bigint,
  overwrites: readonly Overwrite[],
  tiers: readonly (readonly string[])[],
): bigint {
  if (has(base, 'Administrator')) return ALL;
  let bits = base;
  for (const ids of tiers) {
    const tier = overwrites.filter(({ id }) => ids.includes(id));
    bits &= ~bitsOf(tier.flatMap(({ deny = [] }) => deny));
    bits |= bitsOf(tier.flatMap(({ allow = [] }) => allow));
  }
  return bits;
}
