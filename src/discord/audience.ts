import { time, TimestampStyles } from 'discord.js';
import type { Game } from '../engine/game.ts';
import type { Display } from '../engine/view.ts';
import { catalogue, languageOf, translate, type CatalogueMessage } from '../i18n/bot-catalogue.ts';
import { ENGLISH, type Language, type MessageRef, type Translator } from '../i18n/translator.ts';
import { dayOf, endOfDay } from '../sessions/records/days.ts';
import { summaryOf } from '../sessions/records/given-up.ts';
import { storedName } from '../sessions/records/players.ts';
import { findServer } from '../sessions/records/servers.ts';
import type { Session } from '../sessions/session.ts';
import type { Audience, BotServices, Context } from './feature.ts';
import type { Member } from './members.ts';

/** For a message that a job posts or edits, where nobody is asking. */
export function audienceIn(
  services: BotServices,
  guild: string | null,
  language?: Language,
): Audience {
  const server = findServer(services.db, guild);
  return {
    services,
    guild,
    server,
    zone: server?.zone ?? 'UTC',
    visiting: false,
    t: catalogue.in(language ?? server?.language ?? languageOf(server?.locale ?? ENGLISH)),
    tilesetOf: (game) => services.tilesets.of(game),
  };
}

export const today = ({ services, zone }: Audience): string => dayOf(services.now(), zone);

/** A time that each reader's Discord shows as "in 5 hours". */
export const countdownTo = (at: number): string => time(new Date(at), TimestampStyles.RelativeTime);

export const nextDailies = (audience: Audience): string =>
  countdownTo(endOfDay(today(audience), audience.zone));

/** Translates a message that may be from a game's catalogue. */
export const textFor = ({ t }: Audience, message: CatalogueMessage): string =>
  translate(t.language, message);

export const gameTranslator = ({ t }: Audience, game: Game): Translator =>
  game.catalogue.in(t.language);

export const titleOf = (audience: Audience, game: Game): string =>
  gameTranslator(audience, game)('game-title');

export const displayOf = (audience: Audience, game: Game): Display => ({
  t: gameTranslator(audience, game),
  tileset: audience.tilesetOf(game.id),
});

export const askerName = ({ player }: Context): string => player.nickname ?? player.name;

/** The asker's own name comes with every interaction, so it is never out of date. */
export const playerName = (context: Context, session: Pick<Session, 'player' | 'name'>): string =>
  session.player === context.player.id ? askerName(context) : session.name;

/** What the server says of these players now, as far as that can be learnt in time. */
export const membersOf = (
  { services, guild, visiting }: Audience,
  players: string[],
): Promise<Map<string, Member>> =>
  guild === null || visiting
    ? Promise.resolve(new Map<string, Member>())
    : services.members.of(guild, players);

/** How to name each of these players, as plain text. One who has left the server or is not stored has no name. */
export async function namesOf(
  audience: Audience,
  players: string[],
): Promise<(player: string) => string> {
  const { services, guild, t } = audience;
  const stored = (player: string): string | undefined => storedName(services.db, player, guild);
  const members = await membersOf(audience, players.filter(stored));
  return (player) => {
    const member = members.get(player);
    return member?.left
      ? t('former-member')
      : (member?.name ?? stored(player) ?? t('former-player'));
  };
}

/** For a stored message. Undefined if it is damaged, which must not break a list. */
export function tryText(audience: Audience, message: CatalogueMessage): string | undefined {
  try {
    return textFor(audience, message);
  } catch {
    return undefined;
  }
}

/** A game's stored summary or progress, or words that say that it cannot be read. */
export const storedText = (audience: Audience, game: Game, message?: MessageRef | null): string =>
  (message && tryText(audience, summaryOf(game, message))) ?? audience.t('result-unreadable');
