import { APPLICATION_ID, BOT } from './ids.ts';
import { bitsOf, has } from './permissions.ts';
import { memberJson, partialChannelJson } from './server-json.ts';
import { accountOf, type Channel, type Person } from './server.ts';

/** Somebody's situation at the moment that they act. */
export interface Invoker {
  person: Person;
  locale: string;
  channelId: string;
  /** Undefined in a DM. */
  channel: Channel | undefined;
  userInstall: boolean;
}

/** The part of INTERACTION_CREATE that says who is acting and where. */
export interface InvokerJson {
  channel_id: string;
  guild_id?: string;
  authorizing_integration_owners: object;
}

/** What an app may do where it is not a member. */
const VISITOR = bitsOf(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);

export const appPermissions = (channel: Channel | undefined): string =>
  String(channel?.server.hasBot ? channel.server.permissionsIn(channel, BOT.id) : VISITOR);

export function contextOf({ channel, userInstall }: Invoker): 0 | 1 | 2 {
  if (channel) return 0;
  return userInstall ? 2 : 1;
}

export const isForcedPrivate = ({ person, channel, userInstall }: Invoker): boolean =>
  userInstall &&
  channel !== undefined &&
  !has(channel.server.permissionsIn(channel, person.id), 'UseExternalApps');

export function invokerJson(invoker: Invoker): InvokerJson {
  const { person, locale, channelId, channel, userInstall } = invoker;
  const server = channel?.server;
  const everywhere = {
    application_id: APPLICATION_ID,
    version: 1,
    locale,
    entitlements: [],
    app_permissions: appPermissions(channel),
    attachment_size_limit: 10 * 1024 * 1024,
    authorizing_integration_owners: userInstall ? { 1: person.id } : { 0: server?.id ?? '0' },
    channel_id: channelId,
    context: contextOf(invoker),
  };
  const here = server
    ? {
        guild_id: server.id,
        guild: { id: server.id, locale: server.locale, features: [] },
        guild_locale: server.locale,
        channel: partialChannelJson(channel),
        member: {
          ...memberJson(person),
          permissions: String(server.permissionsIn(channel, person.id)),
        },
      }
    : { channel: { id: channelId, type: 1 }, user: accountOf(person) };
  return { ...everywhere, ...here };
}
