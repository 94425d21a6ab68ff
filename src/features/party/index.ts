import { onBoard } from '../../discord/board/actions.ts';
import type { Feature } from '../../discord/feature.ts';
import { partyBoard } from './board.ts';
import { eraseOwnerless, partyData } from './personal-data.ts';
import { castVote, look, withdrawVote } from './pressing.ts';
import { askToEnd, endParty, keepGoing, openStalled, playLeading } from './stalled.ts';
import { anotherParty, partyCommand } from './starting.ts';

/** One board for a whole channel, moved by votes. */
export const party: Feature = {
  commands: [partyCommand],
  buttons: { party: anotherParty, withdraw: withdrawVote, carry: playLeading, end: endParty },
  modes: {
    party: {
      name: ({ t }) => t('party-name'),
      board: partyBoard,
      endingButtons: ({ t }, session) => [
        { label: t('party-again'), style: 'primary', action: onBoard(session, 'party') },
      ],
      buttons: { move: castVote, look, quit: openStalled, giveup: askToEnd, keep: keepGoing },
    },
  },
  personalData: partyData,
  eraseServer: eraseOwnerless,
};
