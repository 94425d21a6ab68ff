import type { Command, Feature, Handler } from '../../discord/feature.ts';
import { byText, holdsTaps } from '../../discord/handlers.ts';
import { privately, update } from '../../discord/reply.ts';
import { msg } from '../../i18n/translator.ts';
import { endSeason, MOD_PERMISSIONS, setBarred, setStruck } from './actions.ts';
import { eraseModeration, modData } from './personal-data.ts';
import { askForSeason, memberPage, overview, struckNews } from './view.ts';

// Each page and each change checks the permission itself, so no press can come by without it.

const modCommand: Command = {
  name: 'mod',
  description: msg('command-mod'),
  group: 'managers',
  permissions: MOD_PERMISSIONS,
  options: [{ name: 'member', description: msg('command-mod.member'), kind: 'user' }],
  run: async (context, { member }) =>
    privately(
      await (member === undefined ? overview(context, 0) : memberPage(context, String(member))),
    ),
};

const showList: Handler = async (context, { count }) => update(await overview(context, count));

const pickMember: Handler = async (context) => {
  const [player] = context.interaction.isUserSelectMenu() ? context.interaction.values : [];
  return update(await (player === undefined ? overview(context, 0) : memberPage(context, player)));
};

const bar = (barred: boolean): Handler =>
  holdsTaps(async (context, { text: player }) => {
    await setBarred(context, player, barred);
    return update(await memberPage(context, player));
  });

const strike =
  (struck: boolean): Handler =>
  async (context, { text, count: page }) => {
    const [player = '', ...words] = text.split(' ');
    const subject = words.join(' ');
    await setStruck(context, player, subject, struck);
    return update(await memberPage(context, player, page, struckNews(context, subject, struck)));
  };

export const mod: Feature = {
  commands: [modCommand],
  buttons: {
    mod: byText({
      list: showList,
      keep: holdsTaps(showList),
      picked: pickMember,
      member: async (context, { text, count }) => update(await memberPage(context, text, count)),
      bar: bar(true),
      unbar: bar(false),
      strike: strike(true),
      restore: strike(false),
      season: holdsTaps((context) => update(askForSeason(context))),
      begin: holdsTaps(async (context, { count }) => {
        await endSeason(context, count);
        return update(await overview(context, 0));
      }),
    }),
  },
  personalData: modData,
  eraseServer: eraseModeration,
};
