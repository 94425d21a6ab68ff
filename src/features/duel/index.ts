import { msg } from '../../i18n/translator.ts';
import { allowStart } from '../../sessions/start.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { userError } from '../../sessions/user-error.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { backOut, challenge, getDuel, sideOf, takeSeat } from './challenges.ts';
import { changeDuel, settle, type Duel } from './duels.ts';
import { board } from '../../discord/board/board.ts';
import { unknownButton, type Context, type Command, type Handler } from '../../discord/context.ts';
import { duelCard } from './view.ts';
import { gameOption } from '../../discord/options.ts';
import type { Message } from '../../discord/render.ts';

/** Duels and parties are a public message that others press. */
export function refuseSolitude({ alone, forcedPrivate }: Context): void {
  if (alone) throw userError('together-alone');
  if (forcedPrivate) throw userError('together-hidden');
}

const cardOf = (context: Context, duel: Duel): Promise<Message> =>
  duelCard(context.forAll(), duel, (players) => context.namesOf(players));

export const duelCommand = (): Command => ({
  name: 'duel',
  description: msg('command-duel'),
  options: [
    gameOption(msg('command-duel.game'), true),
    { name: 'opponent', description: msg('command-duel.opponent'), kind: 'user' },
  ],
  async run(context, options) {
    const { services, player, guild } = context;
    refuseSolitude(context);
    const opponent = context.named('opponent');
    if (opponent?.id === player.id) throw userError('duel-self');
    if (opponent?.bot) throw userError('duel-bot');
    allowStart(services, player);
    const duel = await services.writer.write(() => {
      for (const each of opponent ? [player, opponent] : [player])
        rememberPlayer(services.db, each, guild);
      return challenge(
        services,
        gameById(String(options.game)),
        guild,
        player.id,
        opponent?.id ?? null,
      );
    });
    return { to: 'public', message: await cardOf(context, duel) };
  },
});

function rematch({ services, player }: Context, duel: Duel): Duel {
  const side = sideOf(duel, player.id);
  if (!side) throw userError('duel-not-yours');
  if (duel.outcome === null) throw unknownButton();
  if (duel.rematched) throw userError('duel-rematched');
  changeDuel(services.db, duel, { rematched: true });
  return challenge(
    services,
    gameById(duel.game),
    duel.guild,
    player.id,
    duel[side === 'opponent' ? 'challenger' : 'opponent'],
  );
}

export const pressDuel: Handler = async (context, { session: id, text }) => {
  const { services, player, channel, message = '' } = context;
  if (!context.isShown(id)) throw userError('duel-gone');
  context.mayTakeLong('update');
  const seated = text === 'play' ? await takeSeat(services, id, player) : undefined;
  const { duel, next } = await services.writer.write(() => {
    const duel = getDuel(services.db, id);
    settle(services, duel);
    // Where the bot is only visiting, it cannot edit the card unasked.
    if (!context.visiting)
      changeDuel(services.db, duel, {
        card: { channel, message, language: context.forAll().t.language },
      });
    if (text === 'decline') backOut(services, duel, player.id);
    return { duel, next: text === 'rematch' ? rematch(context, duel) : undefined };
  });
  const followUp = seated
    ? { to: 'private' as const, message: board(context, seated) }
    : next && { to: 'public' as const, message: await cardOf(context, next) };
  return { to: 'update', message: await cardOf(context, duel), followUp };
};
