// The playground's one server. Its ids are fixed, so that stored games keep their owners after a restart.
import type { Directory } from './protocol.ts';
import { OptionType } from './mock-discord/command-limits.ts';
import type { Command } from './mock-discord/commands.ts';
import { BOT, type MockDiscord, type User } from './mock-discord/index.ts';
import type { Person } from './mock-discord/server.ts';

export const GUILD_ID = '800000000000000001';

const PLAYERS_ROLE = { id: '600000000000000001', name: 'Players', mentionable: true };
const STAFF_ROLE = { id: '600000000000000002', name: 'Staff', mentionable: false };

/** A manager, a member and a moderator. */
export const PLAYERS: Person[] = [
  {
    id: '700000000000000001',
    name: 'Alice',
    roles: [PLAYERS_ROLE.id, STAFF_ROLE.id],
    permissions: ['ManageGuild', 'ManageMessages'],
  },
  { id: '700000000000000002', name: 'Bob', roles: [PLAYERS_ROLE.id] },
  {
    id: '700000000000000003',
    name: 'Carol',
    roles: [STAFF_ROLE.id],
    permissions: ['ManageMessages', 'ManageEvents'],
  },
];

export const DIRECTORY: Directory = {
  user: [...PLAYERS, { id: BOT.id, name: BOT.username }],
  role: [PLAYERS_ROLE, STAFF_ROLE, { id: GUILD_ID, name: 'everyone' }],
  channel: [{ id: GUILD_ID, name: 'playground' }],
};

export function populate(discord: MockDiscord): User[] {
  const server = discord.server(GUILD_ID);
  server.setChannel(GUILD_ID, { name: 'playground' });
  for (const role of [PLAYERS_ROLE, STAFF_ROLE]) server.setRole(role.id, role);
  return PLAYERS.map((player) => discord.user(player, { guildId: GUILD_ID }));
}

const OFFERED: Partial<Record<number, Directory['user']>> = {
  [OptionType.user]: DIRECTORY.user,
  [OptionType.role]: DIRECTORY.role,
  [OptionType.channel]: DIRECTORY.channel,
};

/** The command line has no pickers, so users, roles and channels are offered as choices. */
export const withChoices = (command: Command): Command => ({
  ...command,
  options: command.options?.map((option) => ({
    ...option,
    choices: OFFERED[option.type]?.map(({ id, name }) => ({ name, value: id })) ?? option.choices,
  })),
});
