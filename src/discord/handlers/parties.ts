import type { Game } from '../../core/game.ts';
import { phrase } from '../../core/words.ts';
import { getVisible } from '../../sessions/playing/access.ts';
import { giveUp } from '../../sessions/playing/play.ts';
import { loadGame, type LoadedGame, type Session } from '../../sessions/playing/session.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { refusal } from '../../sessions/refusal.ts';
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
} from '../../sessions/together/parties.ts';
import { update, type Answer } from '../answer.ts';
import { unknownControl, type Call, type Command, type Press } from '../call.ts';
import { onBoard } from '../controls.ts';
import type { Control, Verb } from '../custom-id.ts';
import { gameOption } from '../options.ts';
import { partyBoard } from '../party-board.ts';
import { plainMessage } from '../present.ts';
import { refuseSolitude } from './duels.ts';
import { movesAsked } from './playing.ts';

const USUAL_VOTES = 2;

async function open(call: Call, game: Game, party: number): Promise<Answer> {
  const { store, player, guild } = call;
  refuseSolitude(call);
  call.mayTakeLong('public');
  return {
    to: 'public',
    message: partyBoard(call, await startParty(store, { game, player, guild, party })),
  };
}

export const partyCommand = (): Command => ({
  name: 'party',
  description: phrase('command-party'),
  options: [
    gameOption(phrase('command-party.game'), true),
    {
      name: 'votes',
      description: phrase('command-party.votes', { votes: USUAL_VOTES }),
      kind: 'integer',
      min: 1,
      max: MOST_VOTES,
    },
  ],
  run: (call, { game, votes = USUAL_VOTES }) => open(call, gameById(String(game)), Number(votes)),
});

const leads = (call: Call, session: Session): boolean =>
  session.player === call.player.id ||
  (call.guild === session.guild && (call.may('ManageMessages') || call.may('ManageGuild')));

type Deed = (call: Call, loaded: LoadedGame, control: Control) => void;

/** Only on the position that was pressed. Drawn after the commit, so presses that arrive together show one board. */
const onPosition =
  (deed: Deed): Press =>
  async (call, control) => {
    const { db, writer } = call.store;
    const load = (): LoadedGame => loadGame(getVisible(db, call, control.session));
    const inTime = await writer.write(() => {
      const loaded = load();
      const { revision, status, party } = loaded.session;
      if (party === null) throw unknownControl();
      if (revision !== control.count || status !== 'live') return false;
      rememberPlayer(db, call.player, call.guild);
      deed(call, loaded, control);
      return true;
    });
    return {
      to: 'update',
      message: partyBoard(call, load()),
      followUp: inTime
        ? undefined
        : { to: 'private', message: plainMessage(call.words.say('party-late')) },
    };
  };

const moveOn = onPosition((call, loaded) => {
  const { store } = call;
  if (!leads(call, loaded.session)) throw refusal('party-not-leader');
  const leader = leaderOf(tallyOf(store.db, loaded.session));
  if (leader === undefined) throw refusal('party-no-votes');
  carry(store, loaded, leader);
});

/** In the board's own message, since a private one could not redraw the board. */
const manage: Press = (call, pressed) => {
  const loaded = loadGame(getVisible(call.store.db, call, pressed.session));
  const { session } = loaded;
  if (session.status !== 'live') return update(partyBoard(call, loaded));
  const { words } = call.forAll();
  const stalled = leaderOf(tallyOf(call.store.db, session)) !== undefined;
  return update(
    plainMessage(words.say('party-options', { votes: votesNeeded(session, ENDING) }), [
      [{ label: words.say('party-carry'), disabled: !stalled, action: onBoard(session, 'carry') }],
      [{ label: words.say('party-end'), style: 'danger', action: onBoard(session, 'giveup') }],
      [{ label: words.say('quit-no'), style: 'primary', action: onBoard(session, 'look') }],
    ]),
  );
};

/** What a board's verbs mean in a party, where they differ. */
export const IN_A_PARTY: Partial<Record<Verb, Press>> = {
  move: onPosition((call, loaded, control) =>
    vote(call.store, loaded, call.player.id, movesAsked(call, loaded, control)),
  ),
  quit: manage,
  giveup: onPosition((call, loaded) =>
    leads(call, loaded.session)
      ? giveUp(call.store, loaded)
      : vote(call.store, loaded, call.player.id, ENDING),
  ),
};

export const PARTYING = {
  carry: moveOn,
  party(call, pressed) {
    const { game, party } = getVisible(call.store.db, call, pressed.session);
    if (party === null) throw unknownControl();
    return open(call, gameById(game), party);
  },
} satisfies Record<string, Press>;
