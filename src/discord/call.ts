import type { Client, PermissionFlagsBits } from 'discord.js';
import type { Game } from '../core/game.ts';
import type { CommandOption, Options, Suggestion } from '../core/options.ts';
import type { Tileset } from '../core/tiles.ts';
import type { Display } from '../core/view.ts';
import type { Words } from '../core/words.ts';
import type { Viewer } from '../sessions/playing/access.ts';
import type { Session } from '../sessions/playing/session.ts';
import { dayOf, daysAfter } from '../sessions/records/days.ts';
import type { Player } from '../sessions/records/players.ts';
import { refusal, type Refusal } from '../sessions/refusal.ts';
import type { Store } from '../sessions/store.ts';
import { sayIn, type Said } from '../words/index.ts';
import type { Answer, Place } from './answer.ts';
import type { Control } from './custom-id.ts';

/** Whom a message is drawn for: one player, or a whole channel. */
export interface Audience {
  store: Store;
  /** The bot's catalogue, in their language. */
  words: Words;
  tilesetOf(game: string): Tileset;
}

/** Work that the bot does unasked. */
export type ChoreName = 'posts' | 'cards';

/** Who is asking, and from where. */
export interface Call extends Viewer, Audience {
  player: Player;
  /** The same call, drawn for the whole channel: in the server's language, and with the host's tiles. */
  forAll(): Call;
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

export type Press = (call: Call, control: Control) => Answer | Promise<Answer>;

export interface Command {
  name: string;
  description: Said;
  options: readonly CommandOption[];
  /** What a member needs to see it, unless their server says otherwise. It is then for servers alone. */
  permission?: bigint;
  run(call: Call, options: Options): Answer | Promise<Answer>;
  suggest?(call: Call, option: string, options: Options): Suggestion[];
}

export const today = ({ store }: Audience): string => dayOf(store.now());

/** A time that each reader's Discord shows as "in 5 hours". */
export const countdownTo = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

export const nextDailies = (audience: Audience): string =>
  countdownTo(Date.parse(daysAfter(today(audience), 1)));

export const say = ({ words }: Audience, said: Said): string => sayIn(words.language, said);

export const wordsOf = ({ words }: Audience, game: Game): Words => game.words.in(words.language);

export const titleOf = (call: Audience, game: Game): string =>
  wordsOf(call, game).say('game-title');

export const displayOf = (call: Audience, game: Game): Display => ({
  words: wordsOf(call, game),
  tileset: call.tilesetOf(game.id),
});

export const callerName = ({ player }: Call): string => player.nickname ?? player.name;

/** The asker's own name comes with every interaction, so it is never out of date. */
export const playerName = (call: Call, session: Pick<Session, 'player' | 'name'>): string =>
  session.player === call.player.id ? callerName(call) : session.name;

export const unknownControl = (): Refusal => refusal('unknown-control');
