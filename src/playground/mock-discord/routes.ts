import type { Application } from './application.ts';
import type { Upload } from './attachments.ts';
import { inOneLanguage, type Commands } from './commands.ts';
import { emojiJson, type Emojis } from './emoji.ts';
import type { Gateway } from './gateway.ts';
import { APPLICATION_ID, BOT } from './ids.ts';
import type { Messages } from './messages.ts';
import type { Posts } from './posts.ts';
import type { Bucket } from './rate-limits.ts';
import { ApiError } from './api-error.ts';
import { channelJson, memberJson, rolesJson, serverJson } from './server-json.ts';
import { accountOf, type Server } from './server.ts';
import { noAccess, type Servers } from './servers.ts';

export interface Call extends Upload {
  /** The ids in the path, in order. */
  ids: [string, string];
  query: URLSearchParams;
}

export interface Route {
  /** Matches a method and a path. */
  pattern: RegExp;
  bucket: Bucket | undefined;
  answer: (call: Call) => unknown;
}

interface Parts {
  application: Application;
  commands: Commands;
  emoji: Emojis;
  gateway: Gateway;
  messages: Messages;
  posts: Posts;
  servers: Servers;
}

const route = (call: string, answer: Route['answer'], bucket?: Bucket): Route => ({
  pattern: new RegExp(`^${call.replaceAll('{}', '([^/]+)')}$`),
  bucket,
  answer,
});

const APP = `/applications/${APPLICATION_ID}`;

function commandRoutes({ commands, servers }: Parts): Route[] {
  const scope = ({ ids: [guildId] }: Call): string | undefined => {
    if (guildId && !servers.get(guildId).hasBot) throw noAccess(false);
    return guildId || undefined;
  };
  const path = `${APP}(?:/guilds/{})?/commands`;
  return [
    route(`GET ${path}`, (call) => {
      const list = commands.list(scope(call));
      return call.query.get('with_localizations') === 'true' ? list : inOneLanguage(list);
    }),
    route(`PUT ${path}`, (call) => commands.replace(call.body, scope(call)), 'commands'),
  ];
}

const emojiRoutes = ({ emoji }: Parts): Route[] => [
  route(`GET ${APP}/emojis`, () => ({ items: emoji.list().map(emojiJson) })),
  route(`POST ${APP}/emojis`, ({ body }) => emojiJson(emoji.upload(body)), 'emoji'),
  route(`GET ${APP}/emojis/{}`, ({ ids }) => emojiJson(emoji.get(ids[0]))),
  route(`DELETE ${APP}/emojis/{}`, ({ ids }) => emoji.deleteAsBot(ids[0]), 'emoji'),
];

function channelRoutes({ posts, messages }: Parts): Route[] {
  const all = '/channels/{}/messages';
  return [
    route('GET /channels/{}', ({ ids }) => channelJson(posts.visible(ids[0]))),
    route(`GET ${all}`, ({ ids, query }) =>
      posts.history(ids[0], Number(query.get('limit') ?? 50), query.get('after')),
    ),
    route(`POST ${all}`, (call) => posts.create(call.ids[0], call), 'post'),
    route(`GET ${all}/{}`, ({ ids }) => posts.read(...ids)),
    route(`PATCH ${all}/{}`, (call) => posts.edit(...call.ids, call), 'edit'),
    route(`DELETE ${all}/{}`, ({ ids }) => messages.delete(posts.find(...ids)), 'edit'),
  ];
}

function serverRoutes({ servers }: Parts): Route[] {
  const joined = ({ ids: [id] }: Call): Server => {
    const server = servers.get(id);
    if (!server.hasBot) throw new ApiError(404, 10004, 'Unknown Guild', true);
    return server;
  };
  const member = (call: Call): object => {
    const person = joined(call).members.get(call.ids[1]);
    if (!person) throw new ApiError(404, 10007, 'Unknown Member', true);
    return memberJson(person);
  };
  return [
    route('GET /users/@me', () => BOT),
    route('GET /users/@me/guilds', ({ query }) =>
      servers
        .joined()
        .filter(({ id }) => BigInt(id) > BigInt(query.get('after') ?? 0))
        .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
        .slice(0, Number(query.get('limit') ?? 200))
        .map(serverJson),
    ),
    route('GET /users/{}', ({ ids }) => {
      const person = servers.person(ids[0]);
      if (!person) throw new ApiError(404, 10013, 'Unknown User', true);
      return accountOf(person);
    }),
    route('GET /guilds/{}', (call) => serverJson(joined(call))),
    route('GET /guilds/{}/roles', (call) => rolesJson(joined(call))),
    route('GET /guilds/{}/channels', (call) =>
      [...joined(call).channels.values()].filter(({ type }) => type !== 'thread').map(channelJson),
    ),
    route('GET /guilds/{}/members/{}', member, 'member'),
  ];
}

/** The calls that bear the bot's token. */
export const botRoutes = (parts: Parts): Route[] => [
  route('GET /gateway/bot', () => parts.gateway.directions()),
  route('GET /applications/@me', () => parts.application),
  ...commandRoutes(parts),
  ...emojiRoutes(parts),
  ...channelRoutes(parts),
  ...serverRoutes(parts),
];
