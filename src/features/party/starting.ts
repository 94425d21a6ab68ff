import { board } from '../../discord/board/board.ts';
import type { Command, Context, Handler } from '../../discord/feature.ts';
import { requireCompany, UnknownButton } from '../../discord/handlers.ts';
import { MULTIPLAYER_OPTIONS, readMultiplayer } from '../../discord/multiplayer.ts';
import { gameOption, SEED_OPTION } from '../../discord/options.ts';
import type { Reply } from '../../discord/reply.ts';
import { msg } from '../../i18n/translator.ts';
import { getVisible } from '../../sessions/access.ts';
import type { Coded } from '../../sessions/seeds/codes.ts';
import { dealSetup } from '../../sessions/seeds/dealing.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import { allowStart, startGame } from '../../sessions/start.ts';

const USUAL_VOTES = 2;
const MOST_VOTES = 20;

/** `read` waits for the throttle, since reading a crafted paste is costly. */
function startParty(context: Context, read: () => Coded, votesNeeded: number): Promise<Reply> {
  const { services, player, guild } = context;
  requireCompany(context);
  allowStart(services, player);
  const start = { ...read(), player, guild, private: false, entry: { votesNeeded } };
  context.mayTakeLong('public');
  return startGame(services, start, (session) => ({
    to: 'public',
    message: board(context, session),
  }));
}

export const partyCommand: Command = {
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
    SEED_OPTION,
    ...MULTIPLAYER_OPTIONS,
  ],
  run: (context, options) =>
    startParty(
      context,
      () => readMultiplayer(context, options),
      Number(options.votes ?? USUAL_VOTES),
    ),
};

/** With the same options and votes, on a new seed. */
export const anotherParty: Handler = (context, id) => {
  const { game, options, votesNeeded } = getVisible(context.services, context, id.session);
  if (votesNeeded === null) throw new UnknownButton();
  const read = (): Coded => ({ game: gameById(game), setup: dealSetup(gameById(game), options) });
  return startParty(context, read, votesNeeded);
};
