import { audienceIn } from '../../discord/audience.ts';
import { dayOfButton } from '../../discord/daily-buttons.ts';
import type { BotServices } from '../../discord/feature.ts';
import { postOnce } from '../../discord/posting.ts';
import type { Server } from '../../sessions/records/servers.ts';
import { claimPost, storeOutcome } from './claims.ts';
import { podiumsOf, type Podiums } from './podiums.ts';
import { drawPost } from './view.ts';

/** Makes a server's post once, whatever is killed and however many processes share the database. */
export async function postIn(services: BotServices, server: Server): Promise<void> {
  const { guild } = server;
  const { db, writer, log } = services;
  const claim = await writer.write(() => claimPost(services, guild));
  if (!claim) return;
  const { post, doubtful, outdated } = claim;
  const { channel, day, claimedAt } = post;
  const audience = audienceIn(services, guild);
  let podiums: Podiums | undefined;
  const outcome = await postOnce(services, {
    ...{ guild, channel, claimedAt, doubtful, outdated },
    key: `daily ${day}`,
    role: audience.server?.role ?? null,
    isOwnButton: (id) => id.action === 'daily' && dayOfButton(id) === day,
    async draw(named) {
      podiums ??= await podiumsOf(audience, post);
      return drawPost(audience, post, named ? podiums.named : podiums.nameless);
    },
  });
  await writer.write(() => storeOutcome(db, post, outcome, podiums?.hash));
  if (outcome.status === 'failed')
    log.warn({ guild, day, ...outcome.failure }, 'A daily post did not go out');
  // Now that the old one is accounted for, today's may be due.
  if (outdated) await postIn(services, server);
}
