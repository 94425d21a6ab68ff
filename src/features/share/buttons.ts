import { today } from '../../discord/audience.ts';
import { owned } from '../../discord/board/pressing.ts';
import { placeFor, startCasual } from '../../discord/board/starting.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { press, UnknownButton } from '../../discord/handlers.ts';
import { plainMessage, type Message } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import { codeText } from '../../discord/seed-text.ts';
import { lines } from '../../engine/text.ts';
import { getVisible } from '../../sessions/access.ts';
import { refuseSealedResult } from '../../sessions/load.ts';
import { refuseBarred } from '../../sessions/records/bars.ts';
import type { Coded } from '../../sessions/seeds/codes.ts';
import { gameById, setUp, withoutPersonal } from '../../sessions/seeds/setups.ts';
import { changeSession, openSetupOf } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import { card } from './card.ts';
import { isLost, subjectOf, subjectOfGame, type Subject } from './subject.ts';

// Share and Code under a board, and the buttons of a card.

export const postCard = owned(async (context, session): Promise<Reply> => {
  const { services, guild, player, t } = context;
  if (session.mode.shared) throw new UnknownButton();
  if (session.endedAt === null) throw userError('share-unfinished');
  refuseSealedResult(session);
  refuseBarred(services.db, guild, player.id);

  const subject = subjectOfGame(session);
  const { game, setup } = subject;
  const unposted = (why: string): Message =>
    plainMessage(setup ? lines(why, t('share-copy'), codeText(context, { game, setup })) : why);
  if (context.forcedPrivate) return privately(unposted(t('share-forced')));

  const message = await card(context, subject);
  await services.writer.write(() => changeSession(services.db, session.id, { shared: true }));
  return { to: 'public', message, ifClosed: unposted(t('share-closed')) };
});

export const showCode: Handler = (context, id) => {
  const session = getVisible(context.services, context, id.session);
  const coded = { game: gameById(session.game), setup: openSetupOf(session) };
  return privately(plainMessage(codeText(context, coded)));
};

export const showResults: Handler = async (context, { session, count: page }) =>
  update(await card(context, subjectOf(context, session), page));

function start(context: Context, { game, setup, session, day }: Subject): Reply | Promise<Reply> {
  if (day === today(context)) return press(context, customId('daily', { text: game.id }));
  if (!setup) throw userError(`sealed-${session?.mode.name ?? 'daily'}`);
  // Another's personal options, such as their tutor, do not come with their game.
  const options =
    session?.player === context.player.id ? setup.options : withoutPersonal(game, setup);
  const read = (): Coded => ({ game, setup: setUp(game, setup.seed, options, setup.edition) });
  return startCasual(context, read, placeFor(context));
}

export const playSameGame: Handler = async (context, { session }) => {
  const subject = subjectOf(context, session);
  if (subject.session) return start(context, subject);
  // Its sharer has deleted their data, and this press is a chance to take their name off the card.
  context.mayTakeLong('update');
  const started = isLost(context, subject) ? undefined : await start(context, subject);
  return {
    to: 'update',
    message: await card(context, subject),
    ...(started && 'message' in started && { followUp: started }),
  };
};
