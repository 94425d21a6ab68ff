import { rowsFor } from '../../discord/board/actions.ts';
import { captionOf, drawBoard, viewingOf, withStory } from '../../discord/board/board.ts';
import { current, owned } from '../../discord/board/pressing.ts';
import { formModal } from '../../discord/board/typed-moves.ts';
import type { Handler } from '../../discord/feature.ts';
import { opensModal, UnknownButton } from '../../discord/handlers.ts';
import { render } from '../../discord/render.ts';
import { update, type Reply } from '../../discord/reply.ts';
import type { EphemeralPage } from '../../engine/view.ts';
import { loadGame } from '../../sessions/load.ts';
import { noteAssistance } from '../../sessions/records/assistance.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { userError } from '../../sessions/user-error.ts';

export const look = current((context, loaded, { text }) =>
  update(drawBoard(context, loaded, { focus: text })),
);

export const form = opensModal(
  current((context, loaded): Reply => ({ to: 'modal', modal: formModal(context, loaded) })),
);

/** A private page beside a board, such as its review. Its own buttons update it. */
export const ephemeralPage = (to: 'private' | 'update'): Handler =>
  owned(async (context, session, { text: topic }) => {
    const { db, writer } = context.services;
    const loaded = loadGame(db, session);
    const pageWith = (story?: unknown): EphemeralPage => {
      const page = loaded.game.view.ephemeralPage?.(loaded.state, topic, {
        ...viewingOf(context, loaded),
        story,
      });
      if (!page) throw userError('page-gone');
      return page;
    };
    if (pageWith().spoils) {
      await writer.write(() => {
        rememberPlayer(db, context.player, context.guild);
        noteAssistance(db, context.player.id, session);
      });
    }
    const message = withStory(context, session, (story) => {
      const page = pageWith(story);
      return render({ ...page, rows: rowsFor(session, page.rows, true) });
    });
    return { to, message };
  });

export const hint = current(async (context, loaded, { text }): Promise<Reply> => {
  const { db, workers, writer } = context.services;
  const { session, game, state } = loaded;
  const { hints, searches } = game.extras;
  if (!session.mode.help) throw userError('no-help');
  if (!hints) throw new UnknownButton();
  const step = Number(text) || 0;
  const to = step > 0 || hints.onBoard ? 'update' : 'private';
  context.mayTakeLong(to);
  const advice = searches
    ? await workers.run({ player: session.player, lane: 'search' }, 'advise', {
        game: game.id,
        state,
      })
    : hints.find(state);
  await writer.write(() => noteAssistance(db, session.player, session));
  const viewing = { ...viewingOf(context, loaded), assisted: true, playerData: undefined };
  const screen = hints.show(state, advice, step, viewing);
  return {
    to,
    message: render({
      ...screen,
      author: hints.onBoard ? captionOf(context, session) : undefined,
      rows: rowsFor(session, screen.rows),
    }),
    holdsTaps: to === 'update',
  };
});
