import { RESTJSONErrorCodes as Codes, channelMention, type DiscordAPIError } from 'discord.js';
import type { PostFailure } from '../db/schema/post-failure.ts';
import type { Translator } from '../i18n/translator.ts';
import { permissionName } from './permissions.ts';

const REASONS: Partial<Record<string | number, PostFailure['reason']>> = {
  [Codes.UnknownChannel]: 'channel',
  [Codes.MissingAccess]: 'permissions',
  [Codes.MissingPermissions]: 'permissions',
  [Codes.InvalidActionOnArchivedThread]: 'thread',
  [Codes.ThreadLocked]: 'thread',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'automod',
  [Codes.MessageBlockedByHarmfulLinksFilter]: 'automod',
};

export const reasonFor = ({ code }: DiscordAPIError): PostFailure['reason'] =>
  REASONS[code] ?? 'refused';

/** A whole sentence or two for a server's managers: the cause, and what mends it. */
export const failureText = (
  t: Translator,
  { reason, missing = [] }: PostFailure,
  channel: string,
): string =>
  t(`posting-${missing.length > 0 ? 'missing' : reason}`, {
    channel: channelMention(channel),
    permissions: t.allOf(missing.map((each) => permissionName(t, each))),
  });
