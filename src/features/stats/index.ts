import { askerName, gameTranslator, membersOf } from '../../discord/audience.ts';
import { globalActionId } from '../../discord/board/actions.ts';
import type { Command, Context, Feature } from '../../discord/feature.ts';
import { finishedButton, gameRows, playButtons } from '../../discord/navigation.ts';
import { gameOption } from '../../discord/options.ts';
import { plainMessage, render, SOULSEED_COLOUR, type Message } from '../../discord/render.ts';
import { privately, update } from '../../discord/reply.ts';
import { plainText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import { mapButtons, type Field } from '../../engine/screen.ts';
import { GAMES } from '../../games/registry.ts';
import { msg } from '../../i18n/translator.ts';
import { countUnsealed } from '../../sessions/end.ts';
import { isBarred } from '../../sessions/records/bars.ts';
import { readPlayerData, storedName } from '../../sessions/records/players.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { userError } from '../../sessions/user-error.ts';
import { formChart, gameFields, streakField } from './fields.ts';

async function featureFields(context: Context, player: string, game?: Game): Promise<Field[]> {
  const { features } = context.services;
  const fields = features.map(async (feature) => feature.stats?.(context, player, game) ?? []);
  return (await Promise.all(fields)).flat();
}

async function ownStats(context: Context, id: string): Promise<Message> {
  const { services, player, t } = context;
  await countUnsealed(services, player.id);
  const game = id ? gameById(id) : undefined;
  const games = game ? [game] : GAMES;
  const report = game?.extras.playerData?.report?.(
    readPlayerData(services.db, player.id, game),
    gameTranslator(context, game),
  );
  const form = game && !report?.picture ? formChart(context, game) : undefined;
  return render({
    author: plainText(askerName(context)),
    title: t('stats-title'),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: '',
    fields: [
      ...games.flatMap((each) => gameFields(context, each, each === game)),
      streakField(context, games),
      ...(await featureFields(context, player.id, game)),
      ...(report?.fields ?? []),
    ],
    picture: report?.picture ?? form,
    footer: game ? form?.description : t('stats-footer'),
    rows: [
      ...gameRows(context, 'stats', game),
      mapButtons(report?.buttons ?? [], (action) => globalActionId(id, action)),
      [...(game ? playButtons(context, game) : []), finishedButton(t)],
    ],
  });
}

/** Only what this server's standings, duels and cups already show of them. */
async function publicRecord(context: Context, player: string, id: string): Promise<Message> {
  const { services, guild, t } = context;
  if (guild === null) throw userError('stats-member-where');
  const game = id ? gameById(id) : undefined;
  const member = (await membersOf(context, [player])).get(player);
  const hidden = member?.left === true || isBarred(services.db, guild, player);
  const fields = hidden ? [] : await featureFields(context, player, game);
  if (fields.length === 0) return plainMessage(t('stats-member-none'));
  return render({
    author: plainText(member?.name ?? storedName(services.db, player, guild) ?? t('former-player')),
    title: t('stats-member-title'),
    colour: game?.colour ?? SOULSEED_COLOUR,
    body: '',
    fields,
  });
}

const statsCommand: Command = {
  name: 'stats',
  description: msg('command-stats'),
  group: 'yours',
  options: [
    gameOption(msg('command-stats.game')),
    { name: 'member', description: msg('command-stats.member'), kind: 'user' },
  ],
  async run(context, { game = '', member = context.player.id }) {
    const id = String(game);
    return privately(
      await (member === context.player.id
        ? ownStats(context, id)
        : publicRecord(context, String(member), id)),
    );
  },
};

export const stats: Feature = {
  commands: [statsCommand],
  buttons: { stats: async (context, { text }) => update(await ownStats(context, text)) },
};
