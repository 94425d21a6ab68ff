import { board } from '../../discord/board/board.ts';
import type { Command, Context, Handler } from '../../discord/feature.ts';
import { byText, requireCompany, UnknownButton } from '../../discord/handlers.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { MULTIPLAYER_OPTIONS, readMultiplayer } from '../../discord/multiplayer.ts';
import { gameOption, SEED_OPTION } from '../../discord/options.ts';
import { plainMessage, type Message } from '../../discord/render.ts';
import { update, type Place } from '../../discord/reply.ts';
import { lines, small } from '../../engine/text.ts';
import { msg } from '../../i18n/translator.ts';
import { allowStart } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';
import { challenge, newDuelSeed, rematch, takeSeat } from './challenges.ts';
import { callOff, settle } from './closing.ts';
import { findDuel, getDuel, setMessage, type Duel } from './duels.ts';
import { duelMessage } from './message.ts';
import { takePing } from './pings.ts';

/** Lets the job edit a duel's message. Where the bot is only visiting it cannot, and Refresh must do. */
function noteMessage(
  context: Context,
  id: number,
  posted: { channelId: string; id: string },
): void {
  if (context.visiting) return;
  const { language } = context.forAll().t;
  setMessage(context.services.db, id, { channel: posted.channelId, message: posted.id, language });
}

/** A duel's message as it is first posted, which is the only time that it pings. */
async function announcement(asking: Context, duel: Duel): Promise<Message> {
  const context = asking.forAll();
  const { services, player, t } = context;
  const message: Message = {
    ...(await duelMessage(context, duel)),
    onPosted: (posted) => services.writer.write(() => noteMessage(asking, duel.id, posted)),
  };
  if (duel.opponent === null) return message;
  return takePing(services, player.id, duel.opponent)
    ? { ...message, pings: { users: [duel.opponent] } }
    : { ...message, content: lines(message.content, small(t('duel-unpinged'))) };
}

export const duelCommand: Command = {
  group: 'friends',
  name: 'duel',
  description: msg('command-duel'),
  options: [
    gameOption(msg('command-duel.game'), true),
    { name: 'opponent', description: msg('command-duel.opponent'), kind: 'user' },
    { ...SEED_OPTION, description: msg('command-duel.seed') },
    ...MULTIPLAYER_OPTIONS,
  ],
  // Never deferred, since filling in a deferred reply notifies nobody.
  async run(context, options) {
    const { services, player, interaction } = context;
    requireCompany(context);
    const user = interaction.isChatInputCommand() ? interaction.options.getUser('opponent') : null;
    if (user?.id === player.id) throw userError('duel-self');
    if (user?.bot) throw userError('duel-bot');
    allowStart(services, player);
    const { dealt, ...coded } = readMultiplayer(context, options, newDuelSeed);
    const asked = { ...coded, friendly: !dealt, opponent: user?.id ?? null };
    const duel = await services.writer.write(() => challenge(context, asked));
    return { to: 'public', message: await announcement(context, duel) };
  },
};

type FollowUp = { to: Place; message: Message } | undefined;

/** Every press redraws the duel's message, whatever else it does. */
const onMessage =
  (act?: (context: Context, id: number) => Promise<FollowUp>): Handler =>
  async (context, { session: id }) => {
    const { services, interaction } = context;
    const { db, writer } = services;
    const pressed = pressedMessage(interaction);
    const duel = findDuel(db, id);
    // The button may have left the message since it was pressed.
    if (!pressed || !(context.isShown(id) || duel?.message?.message === pressed.id))
      throw new UnknownButton();
    if (!duel) return update(plainMessage(context.forAll().t('duel-gone')));

    context.mayTakeLong('update');
    await writer.write(() => {
      settle(services, id);
      noteMessage(context, id, pressed);
    });
    const followUp = await act?.(context, id);
    return {
      to: 'update',
      message: await duelMessage(context.forAll(), getDuel(db, id)),
      followUp,
    };
  };

export const pressDuel = byText({
  refresh: onMessage(),
  play: onMessage(async (context, id) => {
    const session = await takeSeat(context.services, id, context.player);
    return session && { to: 'private', message: board(context, session) };
  }),
  decline: onMessage(async ({ services, player }, id) => {
    await services.writer.write(() => callOff(services, settle(services, id), player.id));
    return undefined;
  }),
  rematch: onMessage(async (context, id) => {
    const { services, player } = context;
    requireCompany(context);
    allowStart(services, player);
    const next = await services.writer.write(() => rematch(context, getDuel(services.db, id)));
    return { to: 'public', message: await announcement(context, next) };
  }),
});
