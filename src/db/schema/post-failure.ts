/** What posting can take, by discord.js's names. */
export type PostPermission =
  'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks';

/** Why a post did not go out. */
export interface PostFailure {
  reason: 'channel' | 'permissions' | 'embeds' | 'thread' | 'automod' | 'refused' | 'doubtful';
  /** The permissions that the bot knew it lacked, so that it sent nothing. */
  missing?: PostPermission[];
}
