import { PermissionFlagsBits } from 'discord.js';
import type { CommandOption, Options } from '../../core/options.ts';
import { lines } from '../../core/text.ts';
import { phrase, type Words } from '../../core/words.ts';
import { GAMES } from '../../games/registry.ts';
import { refusal } from '../../sessions/refusal.ts';
import { findServer, gamesOf, saveServer, type Server } from '../../sessions/together/servers.ts';
import { readZone, timeIn, zonesLike } from '../../sessions/together/zones.ts';
import { saidBy } from '../../words/index.ts';
import { privately, type Answer } from '../answer.ts';
import { titleOf, type Call, type Command } from '../call.ts';
import { inviteLink } from '../client.ts';
import { languageName, languageOption, readLanguage } from '../options.ts';
import { present, SOULSEED_COLOUR } from '../present.ts';
import { isNeeded, missingIn, type Wanted } from '../unasked/permissions.ts';

const SUGGESTIONS = 25;

const mention = (channel: string): string => `<#${channel}>`;

const permissionsText = (words: Words, missing: Wanted[]): string =>
  words.allOf(
    missing.map((permission) => `**${words.say(`permission-${permission.toLowerCase()}`)}**`),
  );

/** What the options ask for, over what the server has. Nothing is stored if any of it is wrong. */
function changesOf(call: Call, held: Server | undefined, options: Options): Partial<Server> {
  const { channel, hour, timezone, language, off } = options;
  const turnsOn = channel !== undefined || hour !== undefined || off === false;
  if (off === true && turnsOn) throw refusal('setup-clash');
  const zone = timezone === undefined ? undefined : readZone(String(timezone));
  if (timezone !== undefined && !zone) throw refusal('setup-zone');
  const without = GAMES.map(({ id }) => id).filter((id) =>
    options[id] === undefined ? held?.without.includes(id) : !options[id],
  );
  if (without.length === GAMES.length) throw refusal('setup-no-game');
  return {
    without,
    zone,
    hour: hour === undefined ? undefined : Number(hour),
    private: options.private === undefined ? undefined : options.private === true,
    language: language === undefined ? undefined : readLanguage(language),
    ...(turnsOn && { channel: String(channel ?? held?.channel ?? call.channel), stopped: null }),
    ...(off === true && { channel: null, stopped: null }),
  };
}

function postLine({ words, store }: Call, server: Server | undefined): string {
  if (!server?.channel) return words.say('setup-off');
  const { hour, zone, stopped, postedDay } = server;
  const channel = mention(server.channel);
  if (stopped)
    return `${words.say(`setup-stopped-${stopped}`, { channel })} ${words.say('setup-restart')}`;
  const local = timeIn(zone, store.now());
  const next =
    local.day <= (postedDay ?? '')
      ? 'setup-made'
      : local.hour >= hour
        ? 'setup-now'
        : 'setup-later';
  return `${words.say('setup-on', { channel, time: `${String(hour).padStart(2, '0')}:00`, zone: `\`${zone}\`` })} ${words.say(next)}`;
}

function shown(call: Call, server: Server | undefined, lacking: Wanted[] = []): Answer {
  const { words } = call;
  return privately(
    present({
      title: words.say('setup-title'),
      colour: SOULSEED_COLOUR,
      body: lines(
        postLine(call, server),
        lacking.length > 0 &&
          words.say('setup-advised', { permissions: permissionsText(words, lacking) }),
        words.say('setup-rest', {
          games: words.allOf(gamesOf(server ?? { without: [] }).map((game) => titleOf(call, game))),
          private: String(server?.private ?? false),
          language: languageName(server?.language ?? null),
        }),
      ),
    }),
  );
}

async function run(call: Call, options: Options): Promise<Answer> {
  const { store, guild, words, client } = call;
  if (guild === null || call.visiting) throw refusal('setup-where');
  // A server can open any command to everyone.
  if (!call.may('ManageGuild')) throw refusal('setup-who');
  const held = findServer(store.db, guild);
  if (Object.keys(options).length === 0) return shown(call, held);

  const changes = changesOf(call, held, options);
  call.mayTakeLong('private');
  const { channel } = changes;
  const missing = channel ? await missingIn(client, guild, channel) : [];
  if (channel && missing.some(isNeeded)) {
    throw refusal('setup-missing', {
      channel: mention(channel),
      permissions: permissionsText(words, missing.filter(isNeeded)),
      link: `<${inviteLink(client)}>`,
    });
  }
  const server = await store.writer.write(() =>
    saveServer(store.db, { ...changes, guild, locale: call.serverLocale }),
  );
  call.wake('posts');
  return shown(call, server, missing);
}

export const setupCommand = (): Command => ({
  name: 'setup',
  description: phrase('command-setup'),
  permission: PermissionFlagsBits.ManageGuild,
  options: [
    { name: 'channel', description: phrase('command-setup.channel'), kind: 'channel' },
    { name: 'hour', description: phrase('command-setup.hour'), kind: 'integer', min: 0, max: 23 },
    {
      name: 'timezone',
      description: phrase('command-setup.timezone'),
      kind: 'text',
      maxLength: 60,
      autocomplete: true,
    },
    ...GAMES.map((game): CommandOption => ({
      name: game.id,
      description: saidBy(game, phrase('game-in-post')),
      kind: 'boolean',
    })),
    { name: 'private', description: phrase('command-setup.private'), kind: 'boolean' },
    languageOption(phrase('command-setup.language')),
    { name: 'off', description: phrase('command-setup.off'), kind: 'boolean' },
  ],
  run,
  suggest: (_call, _option, { timezone = '' }) =>
    zonesLike(String(timezone))
      .slice(0, SUGGESTIONS)
      .map((zone) => ({ label: zone, value: zone })),
});
