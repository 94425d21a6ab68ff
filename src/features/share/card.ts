import {
  askerName,
  gameTranslator,
  namesOf,
  storedText,
  titleOf,
  today,
} from '../../discord/audience.ts';
import { withStory } from '../../discord/board/board.ts';
import { boardButton, takeButton } from '../../discord/board/buttons.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { pager } from '../../discord/navigation.ts';
import { extent, placings } from '../../discord/placings.ts';
import { render, type Message } from '../../discord/render.ts';
import { codeText } from '../../discord/seed-text.ts';
import { termsOf } from '../../discord/terms.ts';
import { boldText } from '../../discord/user-text.ts';
import type { Page } from '../../engine/screen.ts';
import { dotted, lines, paragraphs, small } from '../../engine/text.ts';
import { loadEnding } from '../../sessions/load.ts';
import { isGivenUp } from '../../sessions/records/given-up.ts';
import type { Table } from '../../sessions/records/tables.ts';
import type { Session } from '../../sessions/session.ts';
import { firstTries } from './results.ts';
import { isLost, playId, type Subject } from './subject.ts';

type Result = Pick<Page, 'body' | 'picture'>;

function resultOf(context: Context, session: Session, name: string, story: unknown): Result {
  const { t } = context;
  const { game, state } = loadEnding(context.services.db, session);
  const { assisted, late, firstAttempt } = session;
  const summary = session.result?.summary;
  // The first release forgot an ending that was undone.
  if (!summary) return { body: t('card-playing-on', { name: boldText(name) }) };
  const shown = isGivenUp(summary)
    ? undefined
    : game.view.card(state, { t: gameTranslator(context, game), assisted, story });
  return {
    body: lines(
      dotted(boldText(name), storedText(context, game, summary)),
      shown?.strip,
      shown?.story,
      assisted && small(t('card-assisted')),
      late ? small(t('card-late')) : !firstAttempt && small(t('card-not-first')),
    ),
    picture: shown?.picture,
  };
}

function invitationOf(context: Context, { setup, day }: Subject): string {
  if (setup) return context.t('card-invite');
  return context.t(day === today(context) ? 'card-invite-daily' : 'card-sealed');
}

async function resultsOn(
  context: Context,
  subject: Subject,
  page: number,
): Promise<{ table: Table; text: string }> {
  const { t, services, player, guild } = context;
  const { table, text } = await placings(
    context,
    (without) => firstTries(services.db, subject, { player: player.id, guild, page, without }),
    false,
  );
  return {
    table,
    text: lines(
      t('card-first-tries', { extent: extent(t, table) }),
      text || t('card-nobody'),
      subject.setup !== null && small(t('card-private')),
    ),
  };
}

async function sharerName(context: Context, session: Session | undefined): Promise<string> {
  if (!session) return '';
  if (session.player === context.player.id) return askerName(context);
  return (await namesOf(context, [session.player]))(session.player);
}

/** For the whole channel. With a `page`, it lists everyone's first tries too. */
export async function card(asking: Context, subject: Subject, page?: number): Promise<Message> {
  const context = asking.forAll();
  const { t } = context;
  const { id, game, setup, session, day } = subject;
  const [name, results] = await Promise.all([
    sharerName(context, session),
    page === undefined ? undefined : resultsOn(context, subject, page),
  ]);
  const terms = day === undefined ? setup && termsOf(context, game, setup) : t('daily-of', { day });
  const lost = isLost(context, subject);
  const label = t(setup ? 'button-take' : 'card-play-daily');
  const showResults = customId('results', { session: id });

  const draw = (story?: unknown): Message => {
    const result = session ? resultOf(context, session, name, story) : { body: t('card-gone') };
    const message = render({
      ...result,
      title: dotted(`${game.emoji} ${titleOf(context, game)}`, terms ?? ''),
      colour: game.colour,
      body: paragraphs(result.body, results?.text ?? ''),
      footer: lost ? undefined : invitationOf(context, subject),
      rows: [
        [
          { ...takeButton(t, id), label, disabled: lost, action: playId(subject) },
          { label: t(results ? 'card-refresh' : 'card-results'), action: showResults },
          ...(session ? [boardButton(t, session, 'replay')] : []),
        ],
        results ? pager(t, results.table, showResults) : [],
      ],
    });
    // In the content, because a phone cannot copy from an embed.
    return { ...message, content: setup ? codeText(context, { game, setup }) : '' };
  };
  return session ? withStory(context, session, draw) : draw();
}
