import { DiscordAPIError, Routes } from 'discord.js';
import { audienceIn } from '../../discord/audience.ts';
import type { BotServices } from '../../discord/feature.ts';
import { duelsToShow, expiredDuels, markShown, noteDuelChange } from './duels.ts';
import { duelCard } from './view.ts';

/** Closes the duels whose time is up, and edits each card that is behind its duel. */
export async function updateCards(services: BotServices, signal: AbortSignal): Promise<void> {
  const { db, writer } = services;
  for (const { id } of expiredDuels(services))
    await writer.write(() => noteDuelChange(services, id));

  for (const duel of duelsToShow(db)) {
    if (signal.aborted) return;
    if (duel.card) {
      const { channel, message, language } = duel.card;
      const card = await duelCard(audienceIn(services, duel.guild, language), duel);
      await services.client.rest
        .patch(Routes.channelMessage(channel, message), {
          body: { content: card.content, embeds: card.embeds, components: card.components },
        })
        .catch((error: unknown) => {
          // The card is gone or out of the bot's reach. If it is still there, its Refresh works.
          if (!(error instanceof DiscordAPIError)) throw error;
        });
    }
    await writer.write(() => markShown(db, duel));
  }
}
