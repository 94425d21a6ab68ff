import { DiscordAPIError, Routes, type REST } from 'discord.js';
import {
  duelsToShow,
  expiredDuels,
  markShown,
  noteDuelChange,
} from '../../sessions/together/duels.ts';
import { catalogue } from '../../words/index.ts';
import type { World } from '../caller.ts';
import { duelCard } from '../duel-card.ts';
import { bodyOf } from '../present.ts';

/** Closes the duels whose time is up, and edits each card that is behind its duel. */
export async function updateCards(
  rest: REST,
  { store, tilesets, names }: World,
  signal: AbortSignal,
): Promise<void> {
  const { db, writer } = store;
  for (const { id } of expiredDuels(store)) await writer.write(() => noteDuelChange(store, id));

  for (const duel of duelsToShow(db)) {
    if (signal.aborted) return;
    if (duel.card) {
      const { channel, message, language } = duel.card;
      const audience = { store, words: catalogue.in(language), tilesetOf: tilesets.of };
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
