import { ApplicationIntegrationType, type Interaction, type PermissionsString } from 'discord.js';
import { UNICODE, type Tileset } from '../engine/tiles.ts';
import { catalogue, languageOf } from '../i18n/bot-catalogue.ts';
import type { Translator } from '../i18n/translator.ts';
import { preferencesOf, type Player, type Preferences } from '../sessions/records/players.ts';
import { findServer, type Server } from '../sessions/records/servers.ts';
import type { BotServices, Context } from './feature.ts';
import { customIdsOn, pressedMessage } from './interactions.ts';

function playerOf({ user, member }: Interaction): Player {
  // A server that the bot is not in gives the member as Discord sent it.
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: user.displayName, nickname: nickname ?? undefined };
}

export class InteractionContext implements Context {
  readonly player: Player;
  readonly guild: string | null;
  readonly visiting: boolean;
  readonly forcedPrivate: boolean;
  #preferences?: Preferences;

  constructor(
    readonly services: BotServices,
    readonly interaction: Interaction,
    readonly mayTakeLong: Context['mayTakeLong'],
  ) {
    this.player = playerOf(interaction);
    this.guild = interaction.guildId;
    this.visiting =
      interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] ===
      undefined;
    this.forcedPrivate = this.visiting && this.guild !== null && !this.may('UseExternalApps');
  }

  get #preferred(): Preferences {
    return (this.#preferences ??= preferencesOf(this.services.db, this.player.id));
  }

  get server(): Server | undefined {
    return findServer(this.services.db, this.guild);
  }

  get zone(): string {
    return this.guild === null ? this.#preferred.zone : (this.server?.zone ?? 'UTC');
  }

  get t(): Translator {
    return catalogue.in(this.#preferred.language ?? languageOf(this.interaction.locale));
  }

  tilesetOf(game: string): Tileset {
    return this.#preferred.unicode ? UNICODE : this.services.tilesets.of(game);
  }

  forAll(): Context {
    const { guildLocale, locale } = this.interaction;
    const language =
      this.guild === null
        ? this.#preferred.language
        : (this.server?.language ?? languageOf(guildLocale ?? locale));
    const all = new InteractionContext(this.services, this.interaction, this.mayTakeLong);
    all.#preferences = { ...this.#preferred, language, unicode: false };
    return all;
  }

  may(...anyOf: PermissionsString[]): boolean {
    return this.interaction.memberPermissions?.any(anyOf) ?? false;
  }

  isShown(session: number): boolean {
    return customIdsOn(pressedMessage(this.interaction)).some((id) => id.session === session);
  }
}
