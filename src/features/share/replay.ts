import { and, eq } from 'drizzle-orm';
import { sessions } from '../../db/schema/sessions.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { holdsTaps } from '../../discord/handlers.ts';
import { confirmRows, plainMessage } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { getVisible } from '../../sessions/access.ts';
import { isFirstAttempt } from '../../sessions/attempts.ts';
import { refuseSealedResult } from '../../sessions/load.ts';
import { hasHadAssistance, noteAssistance } from '../../sessions/records/assistance.ts';
import { refuseSpoiler } from '../../sessions/records/dailies.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { seedKeyOf } from '../../sessions/seeds/codes.ts';
import { bucketOf, gameById } from '../../sessions/seeds/setups.ts';
import { findSessions, liveSessionsOf, type Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import { card } from './card.ts';
import { replayPage } from './replay-view.ts';
import { subjectOf } from './subject.ts';

/** Whether seeing this game would mark a try of the viewer's that could still count. */
function wouldCost({ services, player }: Context, { game: id, setup }: Session): boolean {
  // A sealed daily's replay opens only after the viewer's one try.
  if (!setup) return false;
  const { db } = services;
  const game = gameById(id);
  const key = seedKeyOf(game, setup);
  const underWay = liveSessionsOf(services, player.id).filter(
    (own) =>
      own.game === id &&
      !own.mode.shared &&
      !own.hinted &&
      own.endedAt === null &&
      own.setup !== null &&
      seedKeyOf(game, own.setup) === key,
  );
  // A level is marked only by help during the attempt itself.
  if (bucketOf(game, setup) === null) return underWay.length > 0;
  if (underWay.some((own) => isFirstAttempt(db, own))) return true;

  const tries = findSessions(
    services,
    and(eq(sessions.player, player.id), eq(sessions.game, id), eq(sessions.code, setup.code)),
  );
  const hadTry = tries.some((own) => own.late || (own.firstAttempt && own.endedAt !== null));
  return !hadTry && !hasHadAssistance(db, player.id, game, setup);
}

function question({ t }: Context, session: number, step: number): Reply {
  const rows = confirmRows(
    { label: t('replay-yes'), action: customId('watch', { session, count: step }) },
    { label: t('replay-no'), action: customId('unwatched') },
  );
  return { ...privately(plainMessage(t('replay-ask'), rows)), holdsTaps: true };
}

async function watch(
  context: Context,
  session: Session,
  step: number,
  to: 'private' | 'update',
): Promise<Reply> {
  const { services, player, guild } = context;
  context.mayTakeLong(to);
  const message = await replayPage(context, session, step);
  await services.writer.write(() => {
    rememberPlayer(services.db, player, guild);
    noteAssistance(services.db, player.id, session);
  });
  return { to, message };
}

function refuseClosedReplay({ services, player }: Context, session: Session): void {
  if (session.endedAt === null) throw userError('replay-unfinished');
  refuseSealedResult(session);
  refuseSpoiler(services, player.id, session);
}

/** The custom id's text is the step to open at, if that is not the start. */
export const openReplay: Handler = async (context, { session: id, text }) => {
  const subject = subjectOf(context, id);
  const { session } = subject;
  if (!session) {
    const followUp = { to: 'private', message: plainMessage(context.t('replay-gone')) } as const;
    return { to: 'update', message: await card(context, subject), followUp };
  }
  refuseClosedReplay(context, session);
  const step = /^\d+$/.test(text) ? Number(text) : 0;
  return wouldCost(context, session)
    ? question(context, id, step)
    : watch(context, session, step, 'private');
};

export const stepReplay: Handler = (context, { session: id, count: step }) => {
  const session = getVisible(context.services, context, id);
  refuseClosedReplay(context, session);
  return watch(context, session, step, 'update');
};

export const confirmReplay = holdsTaps(stepReplay);

export const declineReplay: Handler = ({ t }) => update(plainMessage(t('replay-declined')));
