import { dotted, inRows, lines, paragraphs } from '../../engine/text.ts';
import { msg } from '../../i18n/translator.ts';
import { findVisible, getVisible } from '../../sessions/access.ts';
import {
  loadGame,
  setupOf,
  stateAtEnding,
  type LoadedGame,
  type Session,
} from '../../sessions/session.ts';
import { dayOfSeed } from '../../sessions/records/dailies.ts';
import { isGivenUp, summaryOf } from '../../sessions/records/given-up.ts';
import { seedResults, type Table } from '../../sessions/records/standings.ts';
import { userError } from '../../sessions/user-error.ts';
import { makeCode, parseCode, type Coded } from '../../sessions/seeds/codes.ts';
import { codedOptions, gameById, rulesFor } from '../../sessions/seeds/setups.ts';
import { refuseOpenDuel } from '../duel/duels.ts';
import { privately, update, type Reply } from '../../discord/reply.ts';
import {
  callerName,
  say,
  titleOf,
  today,
  unknownButton,
  gameTranslator,
  type Context,
  type Handler,
} from '../../discord/context.ts';
import { onBoard, takeButton } from '../../discord/board/rows.ts';
import { control } from '../../discord/custom-id.ts';
import { pager } from '../../discord/navigation.ts';
import { extent, placings } from '../../discord/placings.ts';
import {
  boldName,
  plainMessage,
  render,
  withEmbedsLine,
  type Message,
} from '../../discord/render.ts';
import { owned } from '../play/buttons.ts';

/** What a card is about. It outlives its session, since a code needs nothing stored. */
export interface Subject extends Coded {
  /** The session's id, whether or not that is still there. */
  id: number;
  session?: Session;
}

/** A game that the asker may see, or else the code on the card that they pressed. */
export function subjectOf(context: Context, id: number): Subject {
  const session = findVisible(context.services.db, context, id);
  if (session) refuseOpenDuel(context.services, session);
  if (session) return { id, session, game: gameById(session.game), setup: setupOf(session) };
  const coded = context.isShown(id) ? parseCode(context.pressedText()) : undefined;
  if (!coded) throw userError('game-gone');
  return { id, ...coded };
}

/** Such as "turns 20, ego 2": the options that are not at their defaults. */
function termsOf(context: Context, { game, setup }: Coded): string {
  const day = dayOfSeed(setup.seed);
  if (day !== undefined) return context.t('daily-of', { day });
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

function resultLines(context: Context, loaded: LoadedGame, name: string): string[] {
  const { t } = context;
  const { session, game } = loaded;
  const { summary, assisted, late, firstAttempt } = session;
  // Format 1 forgot an ending that was undone.
  if (!summary) return [`${boldName(name)} · ${t('back-at-it')}`];
  const marks = [assisted && 'assisted', late ? 'late' : !firstAttempt && 'not-first'].flatMap(
    (mark) => (mark ? t(mark) : []),
  );
  const { strip, story } = isGivenUp(summary)
    ? { strip: '🏳️', story: undefined }
    : game.view.card(stateAtEnding(loaded), { t: gameTranslator(context, game), assisted });
  return [
    [boldName(name), say(context, summaryOf(game, summary)), ...marks].join(' · '),
    inRows(strip, 9),
    ...(story ? [story] : []),
  ];
}

async function sharerName(context: Context, session: Session): Promise<string> {
  if (session.player === context.player.id) return callerName(context);
  return (await context.namesOf([session.player])).get(session.player) ?? session.name;
}

export async function card(asking: Context, subject: Subject, results?: Table): Promise<Message> {
  const context = asking.forAll();
  const { t } = context;
  const { id, game, setup, session } = subject;
  const [name, table] = await Promise.all([
    session && sharerName(context, session),
    results && placings(context, results, false),
  ]);
  const showResults = control('results', { session: id });
  const message = render({
    title: dotted(`${game.emoji} ${titleOf(context, game)}`, termsOf(context, subject)),
    colour: game.colour,
    body: paragraphs(
      session && name
        ? lines(...resultLines(context, loadGame(session), name))
        : t('card-nameless'),
      results
        ? lines(
            t('first-attempts', { extent: extent(t, results) }),
            results.total > 0 ? table : t('card-nobody'),
          )
        : '',
    ),
    footer: t(dayOfSeed(setup.seed) === today(context) ? 'card-footer-daily' : 'card-footer'),
    rows: [
      [
        takeButton(t, id),
        { label: t(results ? 'refresh' : 'results'), action: showResults },
        ...(session ? [{ label: t('verb-replay'), action: onBoard(session, 'replay') }] : []),
      ],
      ...(results ? pager(t, results, showResults) : []),
    ],
  });
  // In the content, because a phone cannot copy from an embed.
  return withEmbedsLine(t, { ...message, content: makeCode(game, setup) });
}

export const SHARING = {
  share: owned(async (context, { session }): Promise<Reply> => {
    if (session.party !== null) throw unknownButton();
    if (session.endedAt === null) throw userError('share-unfinished');
    const codeAlone = (why: string): Message => plainMessage(lines(why, session.code));
    if (context.forcedPrivate) return privately(codeAlone(context.t('share-forced')));
    return {
      to: 'public',
      message: await card(context, subjectOf(context, session.id)),
      ifClosed: codeAlone(context.t('share-closed')),
    };
  }),
  code(context, pressed) {
    const session = getVisible(context.services.db, context, pressed.session);
    refuseOpenDuel(context.services, session);
    return privately(plainMessage(session.code));
  },
  async results(context, { session, count }) {
    const subject = subjectOf(context, session);
    const { game, setup } = subject;
    const asking = { player: context.player.id, guild: context.guild, page: count };
    const results = seedResults(
      context.services.db,
      { game, code: makeCode(game, setup), shared: session },
      asking,
    );
    return update(await card(context, subject, results));
  },
} satisfies Record<string, Handler>;
