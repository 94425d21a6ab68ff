import type { Game } from '../../engine/game.ts';
import { msg } from '../../i18n/translator.ts';
import { getVisible } from '../../sessions/access.ts';
import { giveUp } from '../../sessions/move.ts';
import { loadGame, type LoadedGame, type Session } from '../../sessions/session.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { userError } from '../../sessions/user-error.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import {
  carry,
  ENDING,
  leaderOf,
  MOST_VOTES,
  startParty,
  tallyOf,
  vote,
  votesNeeded,
} from './votes.ts';
import { update, type Reply } from '../../discord/reply.ts';
import { unknownButton, type Context, type Command, type Handler } from '../../discord/context.ts';
import { onBoard } from '../../discord/board/rows.ts';
import type { CustomId, Action } from '../../discord/custom-id.ts';
import { gameOption } from '../../discord/options.ts';
import { partyBoard } from './view.ts';
import { plainMessage } from '../../discord/render.ts';
import { refuseSolitude } from '../duel/index.ts';
import { movesAsked } from '../play/buttons.ts';

const USUAL_VOTES = 2;

async function open(context: Context, game: Game, party: number): Promise<Reply> {
  const { services, player, guild } = context;
  refuseSolitude(context);
  context.mayTakeLong('public');
  return {
    to: 'public',
    message: partyBoard(context, await startParty(services, { game, player, guild, party })),
  };
}

export const partyCommand = (): Command => ({
  name: 'party',
  description: msg('command-party'),
  options: [
    gameOption(msg('command-party.game'), true),
    {
      name: 'votes',
      description: msg('command-party.votes', { votes: USUAL_VOTES }),
      kind: 'integer',
      min: 1,
      max: MOST_VOTES,
    },
  ],
  run: (context, { game, votes = USUAL_VOTES }) =>
    open(context, gameById(String(game)), Number(votes)),
});

const leads = (context: Context, session: Session): boolean =>
  session.player === context.player.id ||
  (context.guild === session.guild &&
    (context.may('ManageMessages') || context.may('ManageGuild')));

type Deed = (context: Context, loaded: LoadedGame, control: CustomId) => void;

/** Only on the position that was pressed. Drawn after the commit, so presses that arrive together show one board. */
const onPosition =
  (deed: Deed): Handler =>
  async (context, control) => {
    const { db, writer } = context.services;
    const load = (): LoadedGame => loadGame(getVisible(db, context, control.session));
    const inTime = await writer.write(() => {
      const loaded = load();
      const { revision, status, party } = loaded.session;
      if (party === null) throw unknownButton();
      if (revision !== control.count || status !== 'live') return false;
      rememberPlayer(db, context.player, context.guild);
      deed(context, loaded, control);
      return true;
    });
    return {
      to: 'update',
      message: partyBoard(context, load()),
      followUp: inTime
        ? undefined
        : { to: 'private', message: plainMessage(context.t('party-late')) },
    };
  };

const moveOn = onPosition((context, loaded) => {
  const { services } = context;
  if (!leads(context, loaded.session)) throw userError('party-not-leader');
  const leader = leaderOf(tallyOf(services.db, loaded.session));
  if (leader === undefined) throw userError('party-no-votes');
  carry(services, loaded, leader);
});

/** In the board's own message, since a private one could not redraw the board. */
const manage: Handler = (context, pressed) => {
  const loaded = loadGame(getVisible(context.services.db, context, pressed.session));
  const { session } = loaded;
  if (session.status !== 'live') return update(partyBoard(context, loaded));
  const { t } = context.forAll();
  const stalled = leaderOf(tallyOf(context.services.db, session)) !== undefined;
  return update(
    plainMessage(t('party-options', { votes: votesNeeded(session, ENDING) }), [
      [{ label: t('party-carry'), disabled: !stalled, action: onBoard(session, 'carry') }],
      [{ label: t('party-end'), style: 'danger', action: onBoard(session, 'giveup') }],
      [{ label: t('quit-no'), style: 'primary', action: onBoard(session, 'look') }],
    ]),
  );
};

/** What a board's verbs mean in a party, where they differ. */
export const IN_A_PARTY: Partial<Record<Action, Handler>> = {
  move: onPosition((context, loaded, control) =>
    vote(context.services, loaded, context.player.id, movesAsked(context, loaded, control)),
  ),
  quit: manage,
  giveup: onPosition((context, loaded) =>
    leads(context, loaded.session)
      ? giveUp(context.services, loaded)
      : vote(context.services, loaded, context.player.id, ENDING),
  ),
};

export const PARTYING = {
  carry: moveOn,
  party(context, pressed) {
    const { game, party } = getVisible(context.services.db, context, pressed.session);
    if (party === null) throw unknownButton();
    return open(context, gameById(game), party);
  },
} satisfies Record<string, Handler>;
