import {
  ApplicationIntegrationType,
  ComponentType,
  InteractionContextType,
  PermissionsBitField,
  type APIMessage,
  type APIUser,
  type Client,
  type PermissionFlagsBits,
} from 'discord.js';
import { UNICODE, type Tileset } from '../engine/tiles.ts';
import type { Translator } from '../i18n/translator.ts';
import { preferencesOf, type Player, type Preferences } from '../sessions/records/players.ts';
import type { Services } from '../sessions/services.ts';
import { findServer } from '../sessions/records/servers.ts';
import { catalogue, languageOf } from '../i18n/bot-catalogue.ts';
import type { Context, ChoreName } from './context.ts';
import { parseCustomId } from './custom-id.ts';
import {
  inputIn,
  isSubmitted,
  isTyped,
  optionsIn,
  type Answerable,
  type Typing,
} from './interaction.ts';
import type { Names } from './members.ts';
import { FORM_CHOICE, FORM_TEXT } from './render.ts';
import type { Tilesets } from './emoji/tilesets.ts';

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

const enteredIn = (interaction: Asking): Context['entered'] =>
  isSubmitted(interaction)
    ? { choice: inputIn(interaction, FORM_CHOICE), text: inputIn(interaction, FORM_TEXT) }
    : undefined;

/** What outlasts any one interaction. */
export interface World {
  client: Client<true>;
  services: Services;
  names: Names;
  tilesets: Tilesets;
  wake(chore: ChoreName): void;
}

/** Reads from an interaction all that a handler may know of it. */
export class Caller implements Context {
  readonly services: Services;
  readonly client: Client<true>;
  readonly player: Player;
  readonly guild: string | null;
  readonly locale: string;
  readonly serverLocale: string;
  readonly channel: string;
  readonly message: string | undefined;
  readonly alone: boolean;
  readonly visiting: boolean;
  readonly theirMessage: boolean;
  readonly forcedPrivate: boolean;
  readonly entered: Context['entered'];
  #preferences?: Preferences;
  #words?: Translator;

  constructor(
    private readonly interaction: Asking,
    private readonly world: World,
    readonly mayTakeLong: Context['mayTakeLong'],
  ) {
    const { member, message, authorizing_integration_owners: owners } = interaction;
    const user = member?.user ?? interaction.user;
    if (!user) throw new Error('An interaction has no user');
    this.services = world.services;
    this.client = world.client;
    this.player = playerOf(user, member);
    this.guild = interaction.guild_id ?? null;
    this.locale = interaction.locale;
    this.serverLocale = interaction.guild_locale ?? interaction.locale;
    this.channel = interaction.channel?.id ?? '';
    this.message = message?.id;
    this.alone = interaction.context === InteractionContextType.BotDM;
    this.visiting = owners[ApplicationIntegrationType.GuildInstall] === undefined;
    this.theirMessage = !message || message.interaction_metadata?.user.id === user.id;
    this.forcedPrivate = this.visiting && member !== undefined && !this.may('UseExternalApps');
    this.entered = enteredIn(interaction);
  }

  /** Read when first needed, which for a move is inside its transaction and so takes no lock. */
  get #preferred(): Preferences {
    return (this.#preferences ??= preferencesOf(this.services.db, this.player.id));
  }

  get t(): Translator {
    return (this.#words ??= catalogue.in(this.#preferred.language ?? languageOf(this.locale)));
  }

  tilesetOf(game: string): Tileset {
    return this.#preferred.unicode ? UNICODE : this.world.tilesets.of(game);
  }

  forAll(): Context {
    const { services, guild, serverLocale } = this;
    const all = new Caller(this.interaction, this.world, this.mayTakeLong);
    const language =
      guild === null
        ? this.#preferred.language
        : (findServer(services.db, guild)?.language ?? languageOf(serverLocale));
    all.#preferences = { language, unicode: false };
    return all;
  }

  may(permission: keyof typeof PermissionFlagsBits): boolean {
    const { member } = this.interaction;
    return (
      member !== undefined && new PermissionsBitField(BigInt(member.permissions)).has(permission)
    );
  }

  named(option: string): ReturnType<Context['named']> {
    const { interaction } = this;
    if (!isTyped(interaction)) return undefined;
    const id = String(optionsIn(interaction)[option]);
    const { users, members } = interaction.data.resolved ?? {};
    const user = users?.[id];
    return user && { ...playerOf(user, members?.[id]), bot: user.bot ?? false };
  }

  wake(chore: ChoreName): void {
    this.world.wake(chore);
  }

  isShown(session: number): boolean {
    const { message } = this.interaction;
    return (
      message !== undefined && idsOn(message).some((id) => parseCustomId(id)?.session === session)
    );
  }

  pressedText(): string {
    const { message } = this.interaction;
    // Cards from format 1 have their code in the embed.
    return [message?.content, message?.embeds[0]?.description].join('\n');
  }

  namesOf(players: string[]): Promise<Map<string, string>> {
    return this.guild === null || this.visiting
      ? Promise.resolve(new Map<string, string>())
      : this.world.names.of(this.client.rest, this.guild, players);
  }
}
