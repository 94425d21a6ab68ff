import { askerName, gameTranslator, namesOf, storedText, titleOf } from '../../discord/audience.ts';
import { withStory } from '../../discord/board/board.ts';
import { boardButton, takeButton } from '../../discord/board/buttons.ts';
import { customId } from '../../discord/custom-id.ts';
import type { Context } from '../../discord/feature.ts';
import { pressedMessage } from '../../discord/interactions.ts';
import { pager } from '../../discord/navigation.ts';
import { extent, placings } from '../../discord/placings.ts';
import { render, type Message } from '../../discord/render.ts';
import { codeText } from '../../discord/seed-text.ts';
import { boldText } from '../../discord/user-text.ts';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/rules.ts';
import type { Page } from '../../engine/screen.ts';
import { dotted, lines, paragraphs } from '../../engine/text.ts';
import type { ShareCard } from '../../engine/view.ts';
import { msg } from '../../i18n/translator.ts';
import { findVisible } from '../../sessions/access.ts';
import { loadEnding } from '../../sessions/load.ts';
import { isSealedSeed } from '../../sessions/modes.ts';
import { isGivenUp } from '../../sessions/records/given-up.ts';
import type { Table } from '../../sessions/records/tables.ts';
import { parseCode } from '../../sessions/seeds/codes.ts';
import { dayOfSeed } from '../../sessions/seeds/contest-seeds.ts';
import { codedOptions, gameById, rulesFor } from '../../sessions/seeds/setups.ts';
import type { Session } from '../../sessions/session.ts';
import { userError } from '../../sessions/user-error.ts';

/** What a card is about. It outlives its game, since a code needs nothing stored. */
export interface Subject {
  /** The game's id, whether or not that is still there. */
  id: number;
  game: Game;
  session?: Session;
  /** Null while it is sealed. */
  setup: Setup | null;
  /** Set for a daily, or for practice on one. */
  day: string | undefined;
}

/** A game that the asker may see, or else the code on the card that they pressed. */
export function subjectOf(context: Context, id: number): Subject {
  const session = findVisible(context.services, context, id);
  if (session) {
    const { day, setup } = session;
    return {
      id,
      session,
      game: gameById(session.game),
      setup,
      day: day ?? dayOfSeed(setup?.seed ?? ''),
    };
  }
  const message = context.isShown(id) ? pressedMessage(context.interaction) : null;
  // Cards from format 1 have their code in the embed.
  const coded =
    message && parseCode(lines(message.content, message.embeds[0]?.description ?? undefined));
  if (!coded) throw userError('game-gone');
  const { game, setup } = coded;
  return {
    id,
    game,
    setup: isSealedSeed(context.services, setup.seed) ? null : setup,
    day: dayOfSeed(setup.seed),
  };
}

/** Such as "turns 20, ego 2": the options that are not at their defaults. */
function termsOf(context: Context, { game, setup, day }: Subject): string {
  if (day !== undefined) return context.t('daily-of', { day });
  if (!setup) return '';
  return codedOptions(rulesFor(game, setup))
    .filter((option) => setup.options[option.name] !== option.default)
    .map((option) => {
      const value = setup.options[option.name];
      const chosen =
        option.kind === 'choice'
          ? option.choices.find((choice) => choice.value === value)
          : undefined;
      return gameTranslator(
        context,
        game,
      )(chosen?.label ?? msg(`option-${option.name}.set`, { value: Number(value) }));
    })
    .join(', ');
}

function resultOn(
  context: Context,
  session: Session,
  name: string,
  story: unknown,
): Pick<Page, 'body' | 'picture'> {
  const { t } = context;
  const { game, state } = loadEnding(context.services.db, session);
  const { assisted, late, firstAttempt } = session;
  const summary = session.result?.summary;
  // Format 1 forgot an ending that was undone.
  if (!summary) return { body: dotted(boldText(name), t('back-at-it')) };
  const marks = [assisted && t('assisted'), late ? t('late') : !firstAttempt && t('not-first')];
  const shown: ShareCard = isGivenUp(summary)
    ? { strip: '🏳️' }
    : game.view.card(state, { t: gameTranslator(context, game), assisted, story });
  return {
    body: lines(
      dotted(boldText(name), storedText(context, game, summary), ...marks),
      shown.strip,
      shown.story,
    ),
    picture: shown.picture,
  };
}

export async function card(asking: Context, subject: Subject, results?: Table): Promise<Message> {
  const context = asking.forAll();
  const { t } = context;
  const { id, game, setup, session } = subject;
  const [nameOf, table] = await Promise.all([
    namesOf(context, session && session.player !== context.player.id ? [session.player] : []),
    results && placings(context, () => results, false).then(({ text }) => text),
  ]);
  const showResults = customId('results', { session: id });
  const draw = (story?: unknown): Message => {
    const name =
      session?.player === context.player.id ? askerName(context) : nameOf(session?.player ?? '');
    const result = session ? resultOn(context, session, name, story) : { body: t('card-nameless') };
    const message = render({
      ...result,
      title: dotted(`${game.emoji} ${titleOf(context, game)}`, termsOf(context, subject)),
      colour: game.colour,
      body: paragraphs(
        result.body,
        results
          ? lines(
              t('first-attempts', { extent: extent(t, results) }),
              results.total > 0 ? table : t('card-nobody'),
            )
          : '',
      ),
      footer: t(setup ? 'card-footer' : 'card-footer-daily'),
      rows: [
        [
          takeButton(t, id),
          { label: t(results ? 'refresh' : 'results'), action: showResults },
          ...(session ? [boardButton(t, session, 'replay')] : []),
        ],
        results ? pager(t, results, showResults) : [],
      ],
    });
    // In the content, because a phone cannot copy from an embed.
    return { ...message, content: setup ? codeText(context, { game, setup }) : '' };
  };
  return session ? withStory(context, session, draw) : draw();
}
