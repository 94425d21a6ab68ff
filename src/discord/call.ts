import type { Game } from '../core/game.ts';
import type { CommandOption, Options, Suggestion } from '../core/options.ts';
import { UNICODE } from '../core/tiles.ts';
import type { Display } from '../core/view.ts';
import type { Words } from '../core/words.ts';
import type { Viewer } from '../sessions/playing/access.ts';
import type { Session } from '../sessions/playing/session.ts';
import { dayOf } from '../sessions/records/days.ts';
import type { Player } from '../sessions/records/players.ts';
import { refusal, type Refusal } from '../sessions/refusal.ts';
import type { Store } from '../sessions/store.ts';
import { sayIn, type Said } from '../words/index.ts';
import type { Answer, Place } from './answer.ts';
import type { Control } from './custom-id.ts';

/** Who is asking, and from where. */
export interface Call extends Viewer {
  store: Store;
  player: Player;
  /** The bot's catalogue, in the asker's language. */
  words: Words;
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
  /** What a member needs to see it, unless their server says otherwise. */
  permission?: bigint;
  run(call: Call, options: Options): Answer | Promise<Answer>;
  suggest?(call: Call, option: string, options: Options): Suggestion[];
}

export const today = ({ store }: Call): string => dayOf(store.now());

export const say = ({ words }: Call, said: Said): string => sayIn(words.language, said);

export const wordsOf = ({ words }: Call, game: Game): Words => game.words.in(words.language);

export const titleOf = (call: Call, game: Game): string => wordsOf(call, game).say('game-title');

export const displayOf = (call: Call, game: Game): Display => ({
  words: wordsOf(call, game),
  tileset: UNICODE,
});

export const callerName = ({ player }: Call): string => player.nickname ?? player.name;

/** The asker's own name comes with every interaction, so it is never out of date. */
export const playerName = (call: Call, session: Pick<Session, 'player' | 'name'>): string =>
  session.player === call.player.id ? callerName(call) : session.name;

export const unknownControl = (): Refusal => refusal('unknown-control');
