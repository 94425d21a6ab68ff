import { DiscordAPIError, RateLimitError } from 'discord.js';
import { onBoard } from '../../discord/board/actions.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Context, Handler } from '../../discord/feature.ts';
import { holdsTaps } from '../../discord/handlers.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { payloadOf } from '../../discord/payload.ts';
import { confirmRows, plainMessage, type Message } from '../../discord/render.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import type { Button } from '../../engine/screen.ts';
import type { LoadedGame } from '../../sessions/load.ts';
import { giveUp } from '../../sessions/move.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { getSession, type Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';
import { moveName, partyBoard } from './board.ts';
import { isOnPosition, loadParty, loadToChange } from './pressing.ts';
import { ENDING, leadingMove, playForAll, tallyOf, vote, votesNeeded } from './votes.ts';

// The private page that moves a stalled party on or ends it. Its custom ids carry the board's message id.

/** The starter and moderators act alone, and everyone else by voting. */
const leads = (context: Context, session: Session): boolean =>
  session.player === context.player.id ||
  (context.guild === session.guild && context.may('ManageMessages', 'ManageGuild'));

function stalledPage(context: Context, loaded: LoadedGame, boardId: string): Message {
  const { services, t } = context;
  const { session } = loaded;
  const end = { label: t('party-end'), action: onBoard(session, 'giveup', boardId) };
  if (!leads(context, session))
    return plainMessage(t('party-stalled-member', { votes: votesNeeded(session, ENDING) }), [
      [end],
    ]);

  const leading = leadingMove(tallyOf(services.db, session));
  const carry: Button<CustomId> = {
    label: t('party-carry'),
    style: 'primary',
    action: onBoard(session, 'carry', `${boardId} ${leading ?? ''}`),
  };
  return leading
    ? plainMessage(t('party-stalled-leader', { move: moveName(context, loaded, leading) }), [
        [carry],
        [end],
      ])
    : plainMessage(t('party-stalled-unvoted'), [[end]]);
}

export const openStalled = holdsTaps((context, id) => {
  const loaded = loadToChange(context, id.session);
  return loaded.session.status === 'live'
    ? privately(stalledPage(context, loaded, pressedMessage(context.interaction)?.id ?? ''))
    : update(partyBoard(context, loaded));
});

/** Whether the board's message could be edited. Where the bot is only visiting, it cannot. */
async function editBoard(context: Context, boardId: string, message: Message): Promise<boolean> {
  const { interaction, services, visiting } = context;
  const { channel } = interaction;
  if (visiting || !channel) return false;
  try {
    await channel.messages.edit(boardId, {
      ...(await payloadOf(message, services.log)),
      attachments: [],
    });
    return true;
  } catch (error) {
    if (error instanceof DiscordAPIError || error instanceof RateLimitError) return false;
    throw error;
  }
}

/** Tells the asker what was done, and shows everyone the board, in a new message if need be. */
async function done(
  context: Context,
  session: number,
  boardId: string,
  told: string,
): Promise<Reply> {
  context.mayTakeLong('update');
  const board = partyBoard(context, loadParty(context, session));
  const edited = await editBoard(context, boardId, board);
  return {
    to: 'update',
    message: plainMessage(context.t(told)),
    followUp: edited ? undefined : { to: 'public', message: board },
  };
}

const onPage = (
  handler: (
    context: Context,
    id: CustomId,
    boardId: string,
    move: string,
  ) => Reply | Promise<Reply>,
): Handler =>
  holdsTaps((context, id) => {
    const [boardId = '', ...move] = id.text.split(' ');
    // A message from before the page was private is the board's own, and gets its board back.
    if (boardId === '') return update(partyBoard(context, loadParty(context, id.session)));
    return handler(context, id, boardId, move.join(' '));
  });

/** Only the move that the page named, and only while it still leads. */
export const playLeading = onPage(async (context, id, boardId, move) => {
  const { services, t } = context;
  const played = await services.writer.write(() => {
    const loaded = loadToChange(context, id.session);
    const { session } = loaded;
    if (!leads(context, session)) throw userError('party-not-leader');
    if (!isOnPosition(session, id) || leadingMove(tallyOf(services.db, session)) !== move)
      return false;
    playForAll(services, loaded, move);
    return true;
  });
  return played
    ? done(context, id.session, boardId, 'party-carried')
    : update(plainMessage(t('party-changed')));
});

export const askToEnd = onPage((context, id, boardId) => {
  const { t } = context;
  const { session } = loadToChange(context, id.session);
  const alone = leads(context, session);
  const rows = confirmRows(
    {
      label: t(alone ? 'party-end-yes' : 'party-end-vote'),
      action: onBoard(session, 'end', boardId),
    },
    { label: t('party-end-no'), action: onBoard(session, 'keep', boardId) },
  );
  const votes = votesNeeded(session, ENDING);
  return update(
    plainMessage(alone ? t('party-end-ask') : t('party-end-ask-vote', { votes }), rows),
  );
});

export const keepGoing = onPage(({ t }) => update(plainMessage(t('party-kept'))));

export const endParty = onPage(async (context, id, boardId) => {
  const { services, player, guild } = context;
  await services.writer.write(() => {
    const loaded = loadToChange(context, id.session);
    if (loaded.session.status !== 'live') return;
    if (leads(context, loaded.session)) return void giveUp(services, loaded.session);
    rememberPlayer(services.db, player, guild);
    vote(services, loaded, player.id, ENDING);
  });
  const isLive = getSession(services, id.session).status === 'live';
  return done(context, id.session, boardId, isLive ? 'party-end-voted' : 'party-over');
});
