import { board } from '../../discord/board/board.ts';
import type { Command, Context, Feature, Handler } from '../../discord/feature.ts';
import { requireCompany, UnknownButton } from '../../discord/handlers.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { gameOption } from '../../discord/options.ts';
import type { Message } from '../../discord/render.ts';
import { boldText } from '../../discord/user-text.ts';
import { lines } from '../../engine/text.ts';
import { msg } from '../../i18n/translator.ts';
import { rememberPlayer, storedName } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { allowStart } from '../../sessions/start.ts';
import { userError } from '../../sessions/user-error.ts';
import { backOut, challenge, getDuel, sideOf, takeSeat } from './challenges.ts';
import {
  changeDuel,
  duelsOf,
  isOpen,
  noteDuelChange,
  rivalriesOf,
  settle,
  type Duel,
} from './duels.ts';
import { updateCards } from './jobs.ts';
import { duelCard } from './view.ts';

const cardOf = (context: Context, duel: Duel): Promise<Message> => duelCard(context.forAll(), duel);

const duelCommand: Command = {
  group: 'friends',
  name: 'duel',
  description: msg('command-duel'),
  options: [
    gameOption(msg('command-duel.game'), true),
    { name: 'opponent', description: msg('command-duel.opponent'), kind: 'user' },
  ],
  async run(context, options) {
    const { services, player, guild } = context;
    requireCompany(context);
    const user = context.interaction.isChatInputCommand()
      ? context.interaction.options.getUser('opponent')
      : null;
    const opponent = user && { id: user.id, name: user.displayName, bot: user.bot };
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
};

function rematch({ services, player }: Context, duel: Duel): Duel {
  const side = sideOf(duel, player.id);
  if (!side) throw userError('duel-not-yours');
  if (duel.outcome === null) throw new UnknownButton();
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

const pressDuel: Handler = async (context, { session: id, text }) => {
  const { services, player, interaction } = context;
  const [channel, message] = [interaction.channelId ?? '', pressedMessage(interaction)?.id ?? ''];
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

export const duel: Feature = {
  commands: [duelCommand],
  buttons: { duel: pressDuel },
  modes: {
    duel: {
      name: ({ t }) => t('duel-name'),
      afterMove({ services }, session) {
        if (session.status === 'live' || session.duel === null) return;
        noteDuelChange(services, session.duel);
        services.wake('duels');
      },
    },
  },
  jobs: { duels: updateCards },
  stats({ services, guild, t }, player, game) {
    const records = rivalriesOf(services.db, player, game)
      .slice(0, 8)
      .map(({ rival, ...record }) =>
        t('duel-rival', {
          name: boldText(storedName(services.db, rival, guild) ?? t('former-player')),
          ...record,
        }),
      );
    return records.length > 0 ? [{ name: t('duel-record'), text: lines(...records) }] : [];
  },
  personalData: {
    export: ({ db, now }, player) => ({
      duels: duelsOf(db, player).map((each) =>
        isOpen(each, now()) ? { ...each, seed: null } : each,
      ),
    }),
  },
};
