import { setTimeout as sleep } from 'node:timers/promises';
import type { BotServices } from '../../discord/feature.ts';
import { range } from '../../engine/lists.ts';
import { dueServers } from './claims.ts';
import { pinOldPolls } from './polls.ts';
import { postIn } from './poster.ts';
import { postsToReview, reviewPost } from './reviews.ts';

/** Together at most 25 posts a second, which is half of the calls that Discord allows a bot. */
const LANES = 4;
const PAUSE_MS = 160;

/** Sends the posts that are due, and then corrects those whose podiums have changed. */
export async function postRound(services: BotServices, signal: AbortSignal): Promise<void> {
  async function paced<T extends { guild: string }>(
    queue: T[],
    work: (services: BotServices, item: T) => Promise<void>,
  ): Promise<void> {
    const lane = async (): Promise<void> => {
      for (let item; !signal.aborted && (item = queue.shift());) {
        const { guild } = item;
        await work(services, item).catch((err: unknown) =>
          services.log.warn({ err, guild }, 'A daily post failed, and will be tried again'),
        );
        if (queue.length > 0) await sleep(PAUSE_MS);
      }
    };
    await Promise.all(range(LANES).map(lane));
  }

  await pinOldPolls(services);
  await paced(dueServers(services), postIn);
  await paced(postsToReview(services), reviewPost);
}
