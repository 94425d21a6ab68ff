import { eq } from 'drizzle-orm';
import { voters } from '../../db/schema/parties.ts';
import { onBoard } from '../../discord/board/actions.ts';
import { board } from '../../discord/board/board.ts';
import { movesAsked } from '../../discord/board/typed-moves.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Buttons, Command, Context, Feature, Handler } from '../../discord/feature.ts';
import { requireCompany, UnknownButton } from '../../discord/handlers.ts';
import { gameOption } from '../../discord/options.ts';
import { plainMessage } from '../../discord/render.ts';
import { update, type Reply } from '../../discord/reply.ts';
import { newestRules, type Game } from '../../engine/game.ts';
import { msg } from '../../i18n/translator.ts';
import { getVisible } from '../../sessions/access.ts';
import { loadGame, type LoadedGame } from '../../sessions/load.ts';
import { giveUp } from '../../sessions/move.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import type { Session } from '../../sessions/session.ts';
import { allowStart, startGame } from '../../sessions/start.ts';
import { userError, UserError } from '../../sessions/user-error.ts';
import { partyBoard } from './view.ts';
import { carry, ENDING, leaderOf, MOST_VOTES, tallyOf, vote, votesNeeded } from './votes.ts';

const USUAL_VOTES = 2;

function open(context: Context, game: Game, needed: number): Promise<Reply> {
  const { services, player, guild } = context;
  requireCompany(context);
  allowStart(services, player);
  context.mayTakeLong('public');
  const setup = dealSetup(game, newestRules(game).multiplayer ?? {});
  const start = { game, setup, player, guild, private: false, entry: { votesNeeded: needed } };
  return startGame(services, start, (session) => ({
    to: 'public',
    message: board(context, session),
  }));
}

const partyCommand: Command = {
  group: 'friends',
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
};

const leads = (context: Context, session: Session): boolean =>
  session.player === context.player.id ||
  (context.guild === session.guild &&
    (context.may('ManageMessages') || context.may('ManageGuild')));

type Deed = (context: Context, loaded: LoadedGame, id: CustomId) => void;

/** Only on the position that was pressed. Drawn after the commit, so presses that arrive together show one board. */
const onPosition =
  (deed: Deed): Handler =>
  async (context, id) => {
    const { db, writer } = context.services;
    const load = (): LoadedGame => loadGame(db, getVisible(context.services, context, id.session));
    const inTime = await writer.write(() => {
      const loaded = load();
      const { revision, status, mode } = loaded.session;
      if (!mode.shared) throw new UnknownButton();
      if (revision !== id.count || status !== 'live') return false;
      rememberPlayer(db, context.player, context.guild);
      deed(context, loaded, id);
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
  const loaded = loadGame(
    context.services.db,
    getVisible(context.services, context, pressed.session),
  );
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

const IN_A_PARTY: Buttons = {
  move: onPosition((context, loaded, id) => {
    const asked = movesAsked(context, loaded, id);
    if (!asked.ok) throw new UserError(asked.reason);
    vote(context.services, loaded, context.player.id, asked.moves);
  }),
  quit: manage,
  giveup: onPosition((context, loaded) =>
    leads(context, loaded.session)
      ? void giveUp(context.services, loaded.session)
      : vote(context.services, loaded, context.player.id, ENDING),
  ),
};

export const party: Feature = {
  commands: [partyCommand],
  buttons: {
    carry: moveOn,
    party(context, id) {
      const session = getVisible(context.services, context, id.session);
      if (session.votesNeeded === null) throw new UnknownButton();
      return open(context, gameById(session.game), session.votesNeeded);
    },
  },
  modes: {
    party: {
      name: ({ t }) => t('party-name'),
      board: partyBoard,
      endingButtons: ({ t }, session) => [
        { label: t('party-again'), style: 'primary', action: onBoard(session, 'party') },
      ],
      buttons: IN_A_PARTY,
    },
  },
  personalData: {
    export: ({ db }, player) => ({
      voters: db.select().from(voters).where(eq(voters.player, player)).all(),
    }),
  },
};
