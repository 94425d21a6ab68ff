import { today } from '../../discord/audience.ts';
import { owned } from '../../discord/board/pressing.ts';
import { placeFor, startCasual } from '../../discord/board/starting.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Context, Feature, Handler } from '../../discord/feature.ts';
import { press, UnknownButton } from '../../discord/handlers.ts';
import { plainMessage, type Message } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { codeText } from '../../discord/seed-text.ts';
import { lines } from '../../engine/text.ts';
import { getVisible } from '../../sessions/access.ts';
import { refuseSealedResult } from '../../sessions/load.ts';
import { refuseBarred } from '../../sessions/records/bars.ts';
import { makeCode } from '../../sessions/seeds/codes.ts';
import { gameById, setUp, withoutPersonal } from '../../sessions/seeds/setups.ts';
import { openSetupOf } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import { card, subjectOf, type Subject } from './card.ts';
import { openReplay, stepReplay } from './replay.ts';
import { seedResults } from './results.ts';

const postCard = owned(async (context, session): Promise<Reply> => {
  const { services, guild, player, t } = context;
  if (session.mode.shared) throw new UnknownButton();
  if (session.endedAt === null) throw userError('share-unfinished');
  refuseSealedResult(session);
  refuseBarred(services.db, guild, player.id);
  const subject = subjectOf(context, session.id);
  const { game, setup } = subject;
  const codeAlone = (why: string): Message =>
    plainMessage(lines(why, setup ? codeText(context, { game, setup }) : undefined));
  if (context.forcedPrivate) return privately(codeAlone(t('share-forced')));
  return {
    to: 'public',
    message: await card(context, subject),
    ifClosed: codeAlone(t('share-closed')),
  };
});

const showCode: Handler = (context, id) => {
  const session = getVisible(context.services, context, id.session);
  return privately(
    plainMessage(codeText(context, { game: gameById(session.game), setup: openSetupOf(session) })),
  );
};

const showResults: Handler = async (context, { session, count }) => {
  const subject = subjectOf(context, session);
  const { game, setup } = subject;
  if (subject.session) refuseSealedResult(subject.session);
  const asking = { player: context.player.id, guild: context.guild, page: count };
  const code = setup ? makeCode(game, setup) : undefined;
  return update(
    await card(
      context,
      subject,
      seedResults(context.services.db, { game, code, shared: session }, asking),
    ),
  );
};

function playSubject(
  context: Context,
  { game, setup, session, day }: Subject,
): Reply | Promise<Reply> {
  if (day === today(context)) return press(context, customId('daily', { text: game.id }));
  if (!setup) throw userError(`sealed-${session?.mode.name ?? 'daily'}`);
  // Another's personal options, such as their tutor, do not come with their game.
  const options =
    session?.player === context.player.id ? setup.options : withoutPersonal(game, setup);
  return startCasual(
    context,
    () => ({ game, setup: setUp(game, setup.seed, options, setup.edition) }),
    placeFor(context),
  );
}

const take: Handler = async (context, { session }) => {
  const subject = subjectOf(context, session);
  if (subject.session) return playSubject(context, subject);
  // Its sharer has deleted their data, and this is a chance to take their name off the card.
  context.mayTakeLong('update');
  const started = await playSubject(context, subject);
  return {
    to: 'update',
    message: await card(context, subject),
    ...('message' in started && { followUp: started }),
  };
};

/** Share cards, codes and replays. */
export const share: Feature = {
  buttons: {
    share: postCard,
    code: showCode,
    results: showResults,
    take,
    replay: openReplay,
    step: stepReplay,
  },
};
