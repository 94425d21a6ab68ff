import type { Logger } from 'pino';
import type { ChoreName } from '../context.ts';
import type { World } from '../caller.ts';
import { updateCards } from '../../features/duel/jobs.ts';
import { Chore } from '../scheduler.ts';
import { Poster } from '../../features/daily-post/poster.ts';

const EVERY_MS = 15_000;

/** Apart, so that no duel's card waits behind two thousand daily posts. */
export function startChores(
  world: World,
  log: Logger,
  everyMs = EVERY_MS,
): Record<ChoreName, Chore> {
  const { rest } = world.client;
  const poster = new Poster(rest, world, log);
  const chore = (name: ChoreName, round: (signal: AbortSignal) => Promise<void>): Chore =>
    new Chore(round, everyMs, (err) =>
      log.warn({ err, chore: name }, 'A chore failed, and will be tried again'),
    );
  return {
    posts: chore('posts', (signal) => poster.round(signal)),
    cards: chore('cards', (signal) => updateCards(rest, world, signal)),
  };
}
