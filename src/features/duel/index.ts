import type { BotServices, Context, Feature } from '../../discord/feature.ts';
import type { Session } from '../../sessions/session.ts';
import { settle } from './closing.ts';
import { changeDuel, duelsOf, findDuel } from './duels.ts';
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

/** Redraws the member's duels whose 48 hours are not over. An older one is redrawn at its next press. */
function barChanged(services: BotServices, guild: string, player: string): void {
  const recent = duelsOf(services.db, player).filter(
    (duel) => duel.guild === guild && duel.expiresAt > services.now(),
  );
  for (const { id } of recent) changeDuel(services.db, settle(services, id));
}

/** Two private games on one seed, and a public message that compares them. */
export const duel: Feature = {
  commands: [duelCommand],
  buttons: { duel: pressDuel },
  modes: { duel: { name: ({ t }) => t('duel-name'), afterEnding } },
  jobs: { duels: updateDuels },
  stats: duelRecord,
  barChanged,
  personalData: duelData,
  eraseServer: forgetMessages,
};
