import {
  ComponentType,
  InteractionContextType,
  PermissionFlagsBits,
  type AutocompleteInteraction,
  type Message as DiscordMessage,
} from 'discord.js';
import { UNICODE } from '../core/tiles.ts';
import { preferencesOf } from '../sessions/records/players.ts';
import type { Store } from '../sessions/store.ts';
import { findServer } from '../sessions/together/servers.ts';
import { catalogue, languageOf } from '../words/index.ts';
import type { Answerable } from './answer.ts';
import type { Call, ChoreName } from './call.ts';
import { parseCustomId } from './custom-id.ts';
import type { Names } from './names.ts';
import { FORM_CHOICE, FORM_TEXT } from './present.ts';
import { Tilesets } from './tiles/tilesets.ts';

type Asking = Answerable | AutocompleteInteraction;

/** The ids of a message's buttons and the values of its menus. */
const idsOn = ({ components }: DiscordMessage): string[] =>
  components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((part) =>
      part.type === ComponentType.StringSelect
        ? part.options.map(({ value }) => value)
        : (part.customId ?? []),
    );

function nicknameOf({
  member,
}: {
  member?: { nickname: string | null } | { nick?: string | null } | null;
}): string | undefined {
  return (member && ('nickname' in member ? member.nickname : member.nick)) ?? undefined;
}

function enteredIn(interaction: Asking): Call['entered'] {
  if (!interaction.isModalSubmit()) return undefined;
  const { fields } = interaction;
  return {
    choice: fields.fields.has(FORM_CHOICE) ? (fields.getRadioGroup(FORM_CHOICE) ?? '') : undefined,
    text: fields.fields.has(FORM_TEXT) ? fields.getTextInputValue(FORM_TEXT) : undefined,
  };
}

/** What outlasts any one interaction. */
export interface World {
  store: Store;
  names: Names;
  tilesets: Tilesets;
  wake(chore: ChoreName): void;
}

function namedIn(interaction: Asking, option: string): ReturnType<Call['named']> {
  const { user, member } =
    (interaction.isChatInputCommand() && interaction.options.get(option)) || {};
  return (
    user && { id: user.id, name: user.displayName, nickname: nicknameOf({ member }), bot: user.bot }
  );
}

/** Reads from an interaction all that a handler may know of it. */
export function callOf(interaction: Asking, world: World, mayTakeLong: Call['mayTakeLong']): Call {
  const { user, guildId: guild, client } = interaction;
  const message = 'message' in interaction ? interaction.message : undefined;
  const visiting = interaction.authorizingIntegrationOwners.guildId === null;
  const { store, tilesets } = world;
  const { language, unicode } = preferencesOf(store.db, user.id);
  const serverLocale = interaction.guildLocale ?? interaction.locale;
  const call: Call = {
    store,
    player: { id: user.id, name: user.displayName, nickname: nicknameOf(interaction) },
    guild,
    words: catalogue.in(language ?? languageOf(interaction.locale)),
    tilesetOf: unicode ? () => UNICODE : tilesets.of,
    forAll: () => ({
      ...call,
      words:
        guild === null
          ? call.words
          : catalogue.in(findServer(store.db, guild)?.language ?? languageOf(serverLocale)),
      tilesetOf: tilesets.of,
    }),
    locale: interaction.locale,
    serverLocale,
    channel: interaction.channelId,
    message: message?.id,
    alone: interaction.context === InteractionContextType.BotDM,
    visiting,
    may: (permission) => interaction.memberPermissions?.has(permission) ?? false,
    named: (option) => namedIn(interaction, option),
    client,
    wake: (chore) => world.wake(chore),
    theirMessage: !message || message.interactionMetadata?.user.id === user.id,
    forcedPrivate:
      visiting && interaction.memberPermissions?.has(PermissionFlagsBits.UseExternalApps) === false,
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
