import type { Client, PermissionFlagsBits } from 'discord.js';
import type { Game } from '../engine/game.ts';
import type { CommandOption, Options, Suggestion } from '../engine/options.ts';
import type { Tileset } from '../engine/tiles.ts';
import type { Display } from '../engine/view.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Viewer } from '../sessions/access.ts';
import type { Session } from '../sessions/session.ts';
import { dayOf, daysAfter } from '../sessions/records/days.ts';
import type { Player } from '../sessions/records/players.ts';
import { userError, type UserError } from '../sessions/user-error.ts';
import type { Services } from '../sessions/services.ts';
import { translate, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import type { Reply, Place } from './reply.ts';
import type { CustomId } from './custom-id.ts';

/** Whom a message is drawn for: one player, or a whole channel. */
export interface Audience {
  services: Services;
  /** The bot's catalogue, in their language. */
  t: Translator;
  tilesetOf(game: string): Tileset;
}

/** Work that the bot does unasked. */
export type ChoreName = 'posts' | 'cards';

/** Who is asking, and from where. */
export interface Context extends Viewer, Audience {
  player: Player;
  /** The same call, drawn for the whole channel: in the server's language, and with the host's tiles. */
  forAll(): Context;
  /** The asker's language in Discord's own settings. */
  locale: string;
  /** The language of the server in Discord's own settings, or the asker's outside one. */
  serverLocale: string;
  /** The pressed message and its channel. */
  channel: string;
  message?: string;
  /** A DM with the bot, where nobody else could join in. */
  alone: boolean;
  /** The app is on the asker's account, and the bot is not in this server. */
  visiting: boolean;
  may(permission: keyof typeof PermissionFlagsBits): boolean;
  /** Whoever a `user` option names. */
  named(option: string): (Player & { bot: boolean }) | undefined;
  /** For asking Discord something, as the bot. */
  client: Client<true>;
  /** Has a chore looked at now, once what is being written is on disk. */
  wake(chore: ChoreName): void;
  /** Whether the pressed message was posted in answer to this player. */
  theirMessage: boolean;
  /** Discord will show an answer to the asker alone, whatever the bot asks for. */
  forcedPrivate: boolean;
  /** What a modal was submitted with. */
  entered?: { choice?: string; text?: string };
  pressedText(): string;
  /** What this server calls these players now, as far as that can be learnt in time. */
  namesOf(players: string[]): Promise<Map<string, string>>;
  mayTakeLong(place: Place): void;
}

export type Handler = (context: Context, control: CustomId) => Reply | Promise<Reply>;

export interface Command {
  name: string;
  description: CatalogueMessage;
  options: readonly CommandOption[];
  /** What a member needs to see it, unless their server says otherwise. It is then for servers alone. */
  permission?: bigint;
  run(context: Context, options: Options): Reply | Promise<Reply>;
  suggest?(context: Context, option: string, options: Options): Suggestion[];
}

export const today = ({ services }: Audience): string => dayOf(services.now());

/** A time that each reader's Discord shows as "in 5 hours". */
export const countdownTo = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

export const nextDailies = (audience: Audience): string =>
  countdownTo(Date.parse(daysAfter(today(audience), 1)));

export const say = ({ t }: Audience, said: CatalogueMessage): string => translate(t.language, said);

export const gameTranslator = ({ t }: Audience, game: Game): Translator =>
  game.catalogue.in(t.language);

export const titleOf = (context: Audience, game: Game): string =>
  gameTranslator(context, game)('game-title');

export const displayOf = (context: Audience, game: Game): Display => ({
  t: gameTranslator(context, game),
  tileset: context.tilesetOf(game.id),
});

export const callerName = ({ player }: Context): string => player.nickname ?? player.name;

/** The asker's own name comes with every interaction, so it is never out of date. */
export const playerName = (context: Context, session: Pick<Session, 'player' | 'name'>): string =>
  session.player === context.player.id ? callerName(context) : session.name;

export const unknownButton = (): UserError => userError('unknown-control');
