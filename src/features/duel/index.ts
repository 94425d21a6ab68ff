import type { Context, Feature } from '../../discord/feature.ts';
import type { Session } from '../../sessions/session.ts';
import { settle } from './closing.ts';
import { changeDuel, findDuel } from './duels.ts';
import { duelCommand, pressDuel } from './handlers.ts';
import { updateDuels } from './job.ts';
import { duelData, forgetMessages } from './personal-data.ts';
import { duelRecord } from './record.ts';

function afterEnding({ services }: Context, session: Session): void {
  if (session.duel === null) return;
  // A game can outlast its duel.
  if (!findDuel(services.db, session.duel)) return;
  changeDuel(services.db, settle(services, session.duel));
  services.wake('duels');
}

/** Two private games on one seed, and a public message that compares them. */
export const duel: Feature = {
  commands: [duelCommand],
  buttons: { duel: pressDuel },
  modes: { duel: { name: ({ t }) => t('duel-name'), afterEnding } },
  jobs: { duels: updateDuels },
  stats: duelRecord,
  personalData: duelData,
  eraseServer: forgetMessages,
};
