import { displayOf, titleOf } from '../../discord/audience.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Audience } from '../../discord/feature.ts';
import type { Framed } from '../../discord/render.ts';
import type { Poll } from '../../engine/extras.ts';
import { evenChunks, sum } from '../../engine/lists.ts';
import { lines, meter, paragraphs } from '../../engine/text.ts';
import type { DailyPost } from '../../sessions/records/posts.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { pollSeed } from './polls.ts';

const BAR = 5;
const ANSWER_COLOUR = 0x80848e;

export function pollOf(audience: Audience, id: string, day: string): Poll | undefined {
  const game = gameById(id);
  const seed = pollSeed(audience.services.db, day);
  return seed === undefined ? undefined : game.extras.poll?.(seed, displayOf(audience, game));
}

/** A post's own position, with a button for each choice. */
export function questionPage(audience: Audience, { pollGame, day }: DailyPost): Framed | undefined {
  if (pollGame === null) return undefined;
  const poll = pollOf(audience, pollGame, day);
  if (!poll) return undefined;
  const buttons = poll.choices.map(({ id, label, emoji }) => ({
    label,
    emoji,
    action: customId('poll', { text: `${pollGame} ${day} ${id}` }),
  }));
  return {
    ...poll.question,
    author: titleOf(audience, gameById(pollGame)),
    footer: audience.t('post-vote'),
    rows: evenChunks(buttons, 2),
  };
}

/** A line for each choice that had a vote, most votes first. */
function splitText({ t }: Audience, poll: Poll, counts: Record<string, number>): string {
  const total = sum(Object.values(counts));
  return lines(
    ...poll.choices
      .map((choice) => ({ ...choice, votes: counts[choice.id] ?? 0 }))
      .filter(({ votes }) => votes > 0)
      .sort((a, b) => b.votes - a.votes)
      .map(({ label, best, votes }) => {
        const bar = meter(Math.ceil((votes / total) * BAR), BAR);
        return `${bar} ${t('post-votes', { votes, choice: label })}${best ? ' ✅' : ''}`;
      }),
  );
}

/** The earlier position that a post answers, with its date. */
export function answerPage(audience: Audience, { answer }: DailyPost): Framed | undefined {
  const poll = answer && pollOf(audience, answer.game, answer.day);
  if (!answer || !poll) return undefined;
  return {
    ...poll.question,
    author: titleOf(audience, gameById(answer.game)),
    title: audience.t('post-answer', { day: answer.day }),
    colour: ANSWER_COLOUR,
    body: paragraphs(poll.question.body, poll.answer, splitText(audience, poll, answer.votes)),
  };
}
