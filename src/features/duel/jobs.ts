import { DiscordAPIError, Routes, type REST } from 'discord.js';
import { duelsToShow, expiredDuels, markShown, noteDuelChange } from './duels.ts';
import { catalogue } from '../../i18n/bot-catalogue.ts';
import type { World } from '../../discord/caller.ts';
import { duelCard } from './view.ts';
import { bodyOf } from '../../discord/render.ts';

/** Closes the duels whose time is up, and edits each card that is behind its duel. */
export async function updateCards(
  rest: REST,
  { services, tilesets, names }: World,
  signal: AbortSignal,
): Promise<void> {
  const { db, writer } = services;
  for (const { id } of expiredDuels(services))
    await writer.write(() => noteDuelChange(services, id));

  for (const duel of duelsToShow(db)) {
    if (signal.aborted) return;
    if (duel.card) {
      const { channel, message, language } = duel.card;
      const audience = { services, t: catalogue.in(language), tilesetOf: tilesets.of };
      const card = await duelCard(audience, duel, (players) =>
        duel.guild === null
          ? Promise.resolve(new Map<string, string>())
          : names.of(rest, duel.guild, players),
      );
      await rest
        .patch(Routes.channelMessage(channel, message), { body: bodyOf(card) })
        .catch((error: unknown) => {
          // The card is gone or out of the bot's reach. If it is still there, its Refresh works.
          if (!(error instanceof DiscordAPIError)) throw error;
        });
    }
    await writer.write(() => markShown(db, duel));
  }
}
