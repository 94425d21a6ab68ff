import { titleOf } from '../../discord/audience.ts';
import { parseOptions } from '../../discord/board/actions.ts';
import { current } from '../../discord/board/pressing.ts';
import { placeFor, startCasual } from '../../discord/board/starting.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { holdsTaps, opensModal } from '../../discord/handlers.ts';
import { enteredIn } from '../../discord/interactions.ts';
import { renderModal } from '../../discord/modals.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { GAMES } from '../../games/registry.ts';
import { getVisible } from '../../sessions/access.ts';
import { MAX_PASTE, type Coded } from '../../sessions/seeds/codes.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { readSetup } from '../../sessions/seeds/read-setup.ts';
import { bucketOf, gameById, setUp, withoutPersonal } from '../../sessions/seeds/setups.ts';
import { openSetupOf, type Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import { readCommand } from './commands.ts';

/** Another's personal options, such as their tutor, do not come with their game. */
function playedIn(
  context: Context,
  id: CustomId,
): { session: Session; game: Game; options: Options } {
  const session = getVisible(context.services, context, id.session);
  const game = gameById(session.game);
  const own = session.player === context.player.id;
  return { session, game, options: own ? session.options : withoutPersonal(game, session) };
}

export const sameSeed: Handler = (context, id) => {
  const { session, game, options } = playedIn(context, id);
  const { seed, edition } = openSetupOf(session);
  const read = (): Coded => ({ game, setup: setUp(game, seed, options, edition) });
  return startCasual(context, read, placeFor(context, session.private));
};

export const anotherSeed: Handler = (context, id) => {
  const { session, game, options } = playedIn(context, id);
  // A level has one seed only, so a new seed means an ordinary game.
  const read = (): Coded =>
    bucketOf(game, session) === null
      ? readSetup(game, '', {})
      : { game, setup: dealSetup(game, options) };
  return startCasual(context, read, placeFor(context, session.private));
};

export const switchGame = holdsTaps(
  current((context, { session, game }, { text }) => {
    if (!session.mode.help) throw userError('no-switch');
    const fresh = text.startsWith('+');
    const options = parseOptions(fresh ? text.slice(1) : text);
    const setup = fresh
      ? dealSetup(game, options)
      : setUp(game, openSetupOf(session).seed, options);
    return startCasual(context, () => ({ game, setup, chosen: true }), 'update', session);
  }),
);

/** The custom id's text is a game's id, and then perhaps its options. */
export const startNew =
  (isPrivate?: true): Handler =>
  (context, { text }) => {
    const [id = '', options = ''] = text.split(' ');
    const read = (): Coded => readCommand(context, gameById(id), parseOptions(options));
    return startCasual(context, read, placeFor(context, isPrivate));
  };

/** Opens a modal for a seed or a code, and then starts what was typed into it. */
export const enterSeed = opensModal((context, id) => {
  const { t } = context;
  const entered = enteredIn(context.interaction);
  if (entered) {
    const read = (): Coded => readSetup(gameById(entered.choice ?? ''), entered.text ?? '', {});
    return startCasual(context, read, placeFor(context));
  }
  const inputs = [
    { label: t('enter.seed'), placeholder: 'amber fox 42', maxLength: MAX_PASTE },
    {
      label: t('enter.game'),
      choices: GAMES.map((game) => ({ label: titleOf(context, game), move: game.id })),
    },
  ];
  return { to: 'modal', modal: renderModal({ title: t('enter'), paragraphs: [] }, inputs, id) };
});
