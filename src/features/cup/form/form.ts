import { crc32 } from 'node:zlib';
import { channelMention, ComponentType, LimitedCollection, TextInputStyle } from 'discord.js';
import { DateTime } from 'luxon';
import { gameTranslator, textFor } from '../../../discord/audience.ts';
import { customId, makeCustomId } from '../../../discord/custom-id.ts';
import type { Context } from '../../../discord/feature.ts';
import { opensModal, requirePermission } from '../../../discord/handlers.ts';
import type { Modal } from '../../../discord/modals.ts';
import { plainMessage } from '../../../discord/render.ts';
import type { Reply } from '../../../discord/reply.ts';
import { lines, paragraphs } from '../../../engine/text.ts';
import { GAMES } from '../../../games/registry.ts';
import { refuseBarred } from '../../../sessions/records/bars.ts';
import { folded } from '../../../sessions/seeds/seeds.ts';
import { UserError } from '../../../sessions/user-error.ts';
import { createCup, refuseTooMany } from '../cups.ts';
import { MANAGERS, turnTo } from '../ids.ts';
import { requirePosting } from '../managing.ts';
import { detailsPage } from '../view/details.ts';
import { FIELDS, MOST_DAYS, MOST_NAME, readPlan, type Typed } from './plan.ts';
import { MOST_ROUNDS } from './rounds.ts';

/** The most that a text box holds. Discord would cut a paste in silence, so the bot's own limits are refusals. */
export const MOST_TYPED = 4000;

/** Each manager's latest refused form, and why. Lost at a restart, which costs only retyping. */
const refusedForms = new LimitedCollection<string, { typed: Typed; why: string }>({ maxSize: 200 });

const keyOf = ({ guild, player }: Context): string => `${guild ?? ''} ${player.id}`;

const nowFor = ({ services, zone, t }: Context): DateTime =>
  DateTime.fromMillis(services.now(), { zone, locale: t.language });

/** Gives the server and the channel. */
function requireStarter(context: Context): { guild: string; channel: string } {
  const guild = requirePermission(context, MANAGERS);
  refuseBarred(context.services.db, guild, context.player.id);
  return { guild, channel: requirePosting(context) };
}

/** A weekend cup with a round of each game. Once the weekend has begun, and until Sunday, it opens at once. */
function usualForm(context: Context): Typed {
  const { t } = context;
  const { weekday, hour } = nowFor(context);
  const begun = weekday === 6 || (weekday === 5 && hour >= 18);
  return {
    // The name is for the whole server.
    name: context.forAll().t('cup-usual.name'),
    rounds: lines(...GAMES.map((game) => gameTranslator(context, game)('game-name'))),
    opens: t(begun ? 'cup-usual.now' : 'cup-usual.opens'),
    runs: t('cup-usual.runs'),
  };
}

export function openForm(context: Context, given: Partial<Typed>, why?: string): Reply {
  const { services, t } = context;
  refuseTooMany(services, requireStarter(context).guild);
  const typed = { ...usualForm(context), ...given };
  const clock = nowFor(context).toFormat('cccc HH:mm');
  const components: Modal['components'] = [
    {
      type: ComponentType.TextDisplay,
      content: paragraphs(why ?? '', t('cup-form.clock', { clock })),
    },
    ...FIELDS.map((field) => ({
      type: ComponentType.Label as const,
      label: t(`cup-field-${field}`),
      description: t(`cup-field-${field}.hint`, {
        name: MOST_NAME,
        rounds: MOST_ROUNDS,
        days: MOST_DAYS,
      }),
      component: {
        type: ComponentType.TextInput as const,
        custom_id: field,
        style: field === 'rounds' ? TextInputStyle.Paragraph : TextInputStyle.Short,
        required: false,
        value: typed[field] || undefined,
      },
    })),
  ];
  // Phones cache a modal by its id, so the id holds a checksum of what is in this one.
  const custom_id = makeCustomId(customId('cupform'), crc32(JSON.stringify(components)));
  return { to: 'modal', modal: { title: t('cup-form'), components, custom_id } };
}

async function startCup(context: Context, typed: Typed): Promise<Reply> {
  const { services, t } = context;
  const usual = usualForm(context);
  const filled = Object.fromEntries(
    FIELDS.map((field) => [field, folded(typed[field]) ? typed[field] : usual[field]]),
  ) as Typed;
  const plan = readPlan(filled, nowFor(context), t);
  const language = context.forAll().t.language;
  const cup = await services.writer.write(() =>
    createCup(services, plan, { ...requireStarter(context), language }),
  );
  refusedForms.delete(keyOf(context));
  services.wake('cupMessages');
  return turnTo(
    context,
    await detailsPage(
      context,
      cup,
      `✅ ${t('cup-started', { channel: channelMention(cup.channel) })}`,
    ),
  );
}

/** Opens the form, and starts what is submitted. With the text `again`, it opens as it was last refused. */
export const cupForm = opensModal(async (context, { text }) => {
  const { interaction, t } = context;
  if (!interaction.isModalSubmit()) {
    const refused = text === 'again' ? refusedForms.get(keyOf(context)) : undefined;
    return openForm(context, refused?.typed ?? {}, refused?.why);
  }
  requirePermission(context, MANAGERS);
  const typed = Object.fromEntries(
    FIELDS.map((field) => [field, interaction.fields.getTextInputValue(field)]),
  ) as Typed;
  try {
    return await startCup(context, typed);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Discord allows no modal in answer to a modal, so a button brings it back.
    const why = lines(`🚫 ${t('cup-refused')}`, textFor(context, error.reason));
    refusedForms.set(keyOf(context), { typed, why });
    const again = customId('cupform', { text: 'again' });
    return turnTo(
      context,
      plainMessage(why, [[{ label: t('cup-correct'), style: 'primary', action: again }]]),
    );
  }
});
