import { dotted, inRows, lines, paragraphs } from '../../core/text.ts';
import { phrase } from '../../core/words.ts';
import { findVisible, getVisible } from '../../sessions/playing/access.ts';
import {
  loadGame,
  setupOf,
  stateAtEnding,
  type LoadedGame,
  type Session,
} from '../../sessions/playing/session.ts';
import { dayOfSeed } from '../../sessions/records/dailies.ts';
import { isGivenUp, summaryOf } from '../../sessions/records/given-up.ts';
import { seedResults, type Table } from '../../sessions/records/standings.ts';
import { refusal } from '../../sessions/refusal.ts';
import { makeCode, parseCode, type Coded } from '../../sessions/seeds/codes.ts';
import { codedOptions, gameById, rulesFor } from '../../sessions/seeds/setups.ts';
import { refuseOpenDuel } from '../../sessions/together/duels.ts';
import { privately, update, type Answer } from '../answer.ts';
import {
  callerName,
  say,
  titleOf,
  today,
  unknownControl,
  wordsOf,
  type Call,
  type Press,
} from '../call.ts';
import { onBoard, takeButton } from '../controls.ts';
import { control } from '../custom-id.ts';
import { pager } from '../navigation.ts';
import { extent, placings } from '../placings.ts';
import { boldName, plainMessage, present, withEmbedsLine, type Message } from '../present.ts';
import { owned } from './playing.ts';

/** What a card is about. It outlives its session, since a code needs nothing stored. */
export interface Subject extends Coded {
  /** The session's id, whether or not that is still there. */
  id: number;
  session?: Session;
}

/** A game that the asker may see, or else the code on the card that they pressed. */
export function subjectOf(call: Call, id: number): Subject {
  const session = findVisible(call.store.db, call, id);
  if (session) refuseOpenDuel(call.store, session);
  if (session) return { id, session, game: gameById(session.game), setup: setupOf(session) };
  const coded = call.isShown(id) ? parseCode(call.pressedText()) : undefined;
  if (!coded) throw refusal('game-gone');
  return { id, ...coded };
}

/** Such as "turns 20, ego 2": the options that are not at their defaults. */
function termsOf(call: Call, { game, setup }: Coded): string {
  const day = dayOfSeed(setup.seed);
  if (day !== undefined) return call.words.say('daily-of', { day });
  return codedOptions(rulesFor(game, setup))
    .filter((option) => setup.options[option.name] !== option.default)
    .map((option) => {
      const value = setup.options[option.name];
      const chosen =
        option.kind === 'choice'
          ? option.choices.find((choice) => choice.value === value)
          : undefined;
      return wordsOf(call, game).say(
        chosen?.label ?? phrase(`option-${option.name}.set`, { value: Number(value) }),
      );
    })
    .join(', ');
}

function resultLines(call: Call, loaded: LoadedGame, name: string): string[] {
  const { words } = call;
  const { session, game } = loaded;
  const { summary, assisted, late, firstAttempt } = session;
  // Format 1 forgot an ending that was undone.
  if (!summary) return [`${boldName(name)} · ${words.say('back-at-it')}`];
  const marks = [assisted && 'assisted', late ? 'late' : !firstAttempt && 'not-first'].flatMap(
    (mark) => (mark ? words.say(mark) : []),
  );
  const { strip, story } = isGivenUp(summary)
    ? { strip: '🏳️', story: undefined }
    : game.view.card(stateAtEnding(loaded), wordsOf(call, game), assisted);
  return [
    [boldName(name), say(call, summaryOf(game, summary)), ...marks].join(' · '),
    inRows(strip, 9),
    ...(story ? [story] : []),
  ];
}

async function sharerName(call: Call, session: Session): Promise<string> {
  if (session.player === call.player.id) return callerName(call);
  return (await call.namesOf([session.player])).get(session.player) ?? session.name;
}

export async function card(asking: Call, subject: Subject, results?: Table): Promise<Message> {
  const call = asking.forAll();
  const { words } = call;
  const { id, game, setup, session } = subject;
  const [name, table] = await Promise.all([
    session && sharerName(call, session),
    results && placings(call, results, false),
  ]);
  const showResults = control('results', { session: id });
  const message = present({
    title: dotted(`${game.emoji} ${titleOf(call, game)}`, termsOf(call, subject)),
    colour: game.colour,
    body: paragraphs(
      session && name
        ? lines(...resultLines(call, loadGame(session), name))
        : words.say('card-nameless'),
      results
        ? lines(
            words.say('first-attempts', { extent: extent(words, results) }),
            results.total > 0 ? table : words.say('card-nobody'),
          )
        : '',
    ),
    footer: words.say(dayOfSeed(setup.seed) === today(call) ? 'card-footer-daily' : 'card-footer'),
    rows: [
      [
        takeButton(words, id),
        { label: words.say(results ? 'refresh' : 'results'), action: showResults },
        ...(session
          ? [{ label: words.say('verb-replay'), action: onBoard(session, 'replay') }]
          : []),
      ],
      ...(results ? pager(words, results, showResults) : []),
    ],
  });
  // In the content, because a phone cannot copy from an embed.
  return withEmbedsLine(words, { ...message, content: makeCode(game, setup) });
}

export const SHARING = {
  share: owned(async (call, { session }): Promise<Answer> => {
    if (session.party !== null) throw unknownControl();
    if (session.endedAt === null) throw refusal('share-unfinished');
    const codeAlone = (why: string): Message => plainMessage(lines(why, session.code));
    if (call.forcedPrivate) return privately(codeAlone(call.words.say('share-forced')));
    return {
      to: 'public',
      message: await card(call, subjectOf(call, session.id)),
      ifClosed: codeAlone(call.words.say('share-closed')),
    };
  }),
  code(call, pressed) {
    const session = getVisible(call.store.db, call, pressed.session);
    refuseOpenDuel(call.store, session);
    return privately(plainMessage(session.code));
  },
  async results(call, { session, count }) {
    const subject = subjectOf(call, session);
    const { game, setup } = subject;
    const asking = { player: call.player.id, guild: call.guild, page: count };
    const results = seedResults(
      call.store.db,
      { game, code: makeCode(game, setup), shared: session },
      asking,
    );
    return update(await card(call, subject, results));
  },
} satisfies Record<string, Press>;
