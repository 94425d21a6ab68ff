import {
  ApplicationIntegrationType,
  ComponentType,
  InteractionContextType,
  PermissionsBitField,
  type APIMessage,
  type APIUser,
  type Client,
} from 'discord.js';
import { UNICODE } from '../core/tiles.ts';
import { preferencesOf, type Player } from '../sessions/records/players.ts';
import type { Store } from '../sessions/store.ts';
import { findServer } from '../sessions/together/servers.ts';
import { catalogue, languageOf } from '../words/index.ts';
import type { Call, ChoreName } from './call.ts';
import { parseCustomId } from './custom-id.ts';
import {
  inputIn,
  isSubmitted,
  isTyped,
  optionsIn,
  type Answerable,
  type Typing,
} from './interaction.ts';
import type { Names } from './names.ts';
import { FORM_CHOICE, FORM_TEXT } from './present.ts';
import type { Tilesets } from './tiles/tilesets.ts';

type Asking = Answerable | Typing;

/** The ids of a message's buttons and the values of its menus. */
const idsOn = ({ components = [] }: APIMessage): string[] =>
  components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((part) =>
      part.type === ComponentType.StringSelect
        ? part.options.map(({ value }) => value)
        : 'custom_id' in part
          ? part.custom_id
          : [],
    );

const playerOf = (user: APIUser, member?: { nick?: string | null }): Player => ({
  id: user.id,
  name: user.global_name ?? user.username,
  nickname: member?.nick ?? undefined,
});

const enteredIn = (interaction: Asking): Call['entered'] =>
  isSubmitted(interaction)
    ? { choice: inputIn(interaction, FORM_CHOICE), text: inputIn(interaction, FORM_TEXT) }
    : undefined;

/** What outlasts any one interaction. */
export interface World {
  client: Client<true>;
  store: Store;
  names: Names;
  tilesets: Tilesets;
  wake(chore: ChoreName): void;
}

function namedIn(interaction: Asking, option: string): ReturnType<Call['named']> {
  if (!isTyped(interaction)) return undefined;
  const id = String(optionsIn(interaction)[option]);
  const { users, members } = interaction.data.resolved ?? {};
  const user = users?.[id];
  return user && { ...playerOf(user, members?.[id]), bot: user.bot ?? false };
}

/** Reads from an interaction all that a handler may know of it. */
export function callOf(interaction: Asking, world: World, mayTakeLong: Call['mayTakeLong']): Call {
  const { member, message, guild_id: guild = null, locale } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error('An interaction has no user');
  const visiting = !(
    ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners
  );
  const { store, tilesets, client } = world;
  const { language, unicode } = preferencesOf(store.db, user.id);
  const serverLocale = interaction.guild_locale ?? locale;
  const may: Call['may'] = (permission) =>
    member !== undefined && new PermissionsBitField(BigInt(member.permissions)).has(permission);
  const call: Call = {
    store,
    player: playerOf(user, member),
    guild,
    words: catalogue.in(language ?? languageOf(locale)),
    tilesetOf: unicode ? () => UNICODE : tilesets.of,
    forAll: () => ({
      ...call,
      words:
        guild === null
          ? call.words
          : catalogue.in(findServer(store.db, guild)?.language ?? languageOf(serverLocale)),
      tilesetOf: tilesets.of,
    }),
    locale,
    serverLocale,
    channel: interaction.channel?.id ?? '',
    message: message?.id,
    alone: interaction.context === InteractionContextType.BotDM,
    visiting,
    may,
    named: (option) => namedIn(interaction, option),
    client,
    wake: (chore) => world.wake(chore),
    theirMessage: !message || message.interaction_metadata?.user.id === user.id,
    forcedPrivate: visiting && member !== undefined && !may('UseExternalApps'),
    entered: enteredIn(interaction),
    isShown: (session) =>
      message !== undefined && idsOn(message).some((id) => parseCustomId(id)?.session === session),
    // Cards from format 1 have their code in the embed.
    pressedText: () => [message?.content, message?.embeds[0]?.description].join('\n'),
    namesOf: (players) =>
      guild === null || visiting
        ? Promise.resolve(new Map<string, string>())
        : world.names.of(client.rest, guild, players),
    mayTakeLong,
  };
  return call;
}
