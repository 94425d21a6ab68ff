import type { Client, Interaction, PermissionsString } from 'discord.js';
import type { Logger } from 'pino';
import type { Game } from '../engine/game.ts';
import type { CommandOption, Options, Suggestion } from '../engine/options.ts';
import type { Button, Field } from '../engine/screen.ts';
import type { Tileset } from '../engine/tiles.ts';
import type { CatalogueMessage } from '../i18n/bot-catalogue.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Viewer } from '../sessions/access.ts';
import type { LoadedGame } from '../sessions/load.ts';
import type { ModeName } from '../sessions/modes.ts';
import type { Player } from '../sessions/records/players.ts';
import type { Server } from '../sessions/records/servers.ts';
import type { Services } from '../sessions/services.ts';
import type { Session } from '../sessions/session.ts';
import type { CustomId } from './custom-id.ts';
import { Tilesets } from './emoji/tilesets.ts';
import { Members } from './members.ts';
import type { Message } from './render.ts';
import type { Place, Reply } from './reply.ts';

// What a feature gives the bot, and what the bot gives its handlers.

/** What outlasts any one interaction. */
export interface BotServices extends Services {
  client: Client<true>;
  log: Logger;
  features: readonly Feature[];
  members: Members;
  tilesets: Tilesets;
  /** Runs a job now, once what is being written is on disk. */
  wake(job: string): void;
}

/** Whom a message is drawn for: one player, or a whole channel. */
export interface Audience {
  services: BotServices;
  /** The bot's catalogue, in their language. */
  t: Translator;
  /** Null in a DM. */
  guild: string | null;
  /** Their server's settings, if it has any. */
  server: Server | undefined;
  /** Whose midnight turns their dailies. */
  zone: string;
  /** The app is on the asker's account, and the bot is not in this server. */
  visiting: boolean;
  tilesetOf(game: string): Tileset;
}

/** Who is asking, and from where. */
export interface Context extends Viewer, Audience {
  interaction: Interaction;
  player: Player;
  /** Discord will show a reply to the asker alone, whatever the bot asks for. */
  forcedPrivate: boolean;
  /** The same request, drawn for the whole channel: in the server's language, with the host's tiles. */
  forAll(): Context;
  may(...anyOf: PermissionsString[]): boolean;
  /** Defers the interaction if the reply, which is bound for `place`, is not ready in time. */
  mayTakeLong(place: Place): void;
}

export interface Command {
  name: string;
  description: CatalogueMessage;
  options: readonly CommandOption[];
  /** Where `/help` lists it. */
  group: 'games' | 'friends' | 'yours' | 'managers';
  /**
   * It is for servers alone, and for members with any of these. A server can open a command to
   * everyone, so its handlers check again with `requirePermission`.
   */
  permissions?: readonly PermissionsString[];
  run(context: Context, options: Options): Reply | Promise<Reply>;
  suggest?(context: Context, option: string, options: Options): Suggestion[];
}

/** Answers a button, a pick from a menu, or a submitted modal. */
export interface Handler {
  (context: Context, id: CustomId): Reply | Promise<Reply>;
  /** Set by `opensModal`. */
  opensModal?: true;
}

/** By the action in their custom ids. Posted messages hold these names, so one is never renamed. */
export type Buttons = Readonly<Record<string, Handler>>;

/** How the feature that owns a mode changes its boards. */
export interface ModeScreens {
  /** Names the game in place of its seed, such as "Daily of 2 March". */
  name(audience: Audience, session: Session): string;
  /** In place of the usual board. */
  board?(context: Context, loaded: LoadedGame, focus: string): Message;
  /** Beside Refresh, on the page that stands for an ending while its result is sealed. */
  sealedButtons?(context: Context, session: Session): Button<CustomId>[];
  /** Beside the usual ones at an ending. */
  endingButtons?(context: Context, session: Session): Button<CustomId>[];
  /** In place of the usual handlers of those actions. */
  buttons?: Buttons;
  /** In the transaction that ends a game, by a move or by giving up. */
  afterEnding?(context: Context, session: Session): void;
}

export interface PersonalData {
  /** Sections of the player's export, by name. */
  export(services: BotServices, player: string): Record<string, unknown>;
  /** In the deleting transaction, before the player's row goes and their own rows with it. */
  erase?(services: BotServices, player: string): void;
}

/** A kind of result that a moderator can strike from a server's standings. */
export interface Strikable {
  /** One word, which the moderators' list stores. */
  kind: string;
  /** A member's results in a server, newest first. A key is at most 30 characters. */
  resultsOf(
    services: BotServices,
    guild: string,
    player: string,
  ): { key: string; at: number; struck: boolean }[];
  /** Plain text of at most 80 characters, which gives away nothing sealed. */
  name(audience: Audience, key: string): string;
  /** In a transaction. False if there is no such result, or it is that way already. */
  setStruck(
    services: BotServices,
    result: { guild: string; player: string; key: string },
    struck: boolean,
  ): boolean;
}

export interface Feature {
  commands?: readonly Command[];
  buttons?: Buttons;
  modes?: Partial<Record<ModeName, ModeScreens>>;
  /** Each runs every few seconds, apart from the others. What is left to do is in the database. */
  jobs?: Readonly<Record<string, (services: BotServices, signal: AbortSignal) => Promise<void>>>;
  /** Subscribes to the client's events, before it logs in. */
  listen?(services: BotServices): void;
  /** Its fields on a player's `/stats`, for one game or for all. The player may not be the asker. */
  stats?(context: Context, player: string, game: Game | undefined): Field[] | Promise<Field[]>;
  strikable?: Strikable;
  /** In the transaction that bars a member or lifts their bar. */
  barChanged?(services: BotServices, guild: string, player: string): void;
  personalData?: PersonalData;
  /** In the transaction that deletes a server's settings, 30 days after it removed the bot. */
  eraseServer?(services: BotServices, guild: string): void;
}
