import type { PermissionsString } from 'discord.js';

/** Why a post did not go out. */
export interface PostFailure {
  reason: 'channel' | 'permissions' | 'embeds' | 'thread' | 'automod' | 'refused' | 'doubtful';
  /** The permissions that the bot knew it lacked, so that it sent nothing. */
  missing?: PermissionsString[];
}
