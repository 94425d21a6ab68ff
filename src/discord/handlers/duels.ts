import { phrase } from '../../core/words.ts';
import { allowStart } from '../../sessions/playing/start.ts';
import { rememberPlayer } from '../../sessions/records/players.ts';
import { refusal } from '../../sessions/refusal.ts';
import { gameById } from '../../sessions/seeds/setups.ts';
import {
  backOut,
  challenge,
  getDuel,
  sideOf,
  takeSeat,
} from '../../sessions/together/challenges.ts';
import { changeDuel, settle, type Duel } from '../../sessions/together/duels.ts';
import { board } from '../board.ts';
import { unknownControl, type Call, type Command, type Press } from '../call.ts';
import { duelCard } from '../duel-card.ts';
import { gameOption } from '../options.ts';
import type { Message } from '../present.ts';

/** Duels and parties are a public message that others press. */
export function refuseSolitude({ alone, forcedPrivate }: Call): void {
  if (alone) throw refusal('together-alone');
  if (forcedPrivate) throw refusal('together-hidden');
}

const cardOf = (call: Call, duel: Duel): Promise<Message> =>
  duelCard(call.forAll(), duel, (players) => call.namesOf(players));

export const duelCommand = (): Command => ({
  name: 'duel',
  description: phrase('command-duel'),
  options: [
    gameOption(phrase('command-duel.game'), true),
    { name: 'opponent', description: phrase('command-duel.opponent'), kind: 'user' },
  ],
  async run(call, options) {
    const { store, player, guild } = call;
    refuseSolitude(call);
    const opponent = call.named('opponent');
    if (opponent?.id === player.id) throw refusal('duel-self');
    if (opponent?.bot) throw refusal('duel-bot');
    allowStart(store, player);
    const duel = await store.writer.write(() => {
      for (const each of opponent ? [player, opponent] : [player])
        rememberPlayer(store.db, each, guild);
      return challenge(
        store,
        gameById(String(options.game)),
        guild,
        player.id,
        opponent?.id ?? null,
      );
    });
    return { to: 'public', message: await cardOf(call, duel) };
  },
});

function rematch({ store, player }: Call, duel: Duel): Duel {
  const side = sideOf(duel, player.id);
  if (!side) throw refusal('duel-not-yours');
  if (duel.outcome === null) throw unknownControl();
  if (duel.rematched) throw refusal('duel-rematched');
  changeDuel(store.db, duel, { rematched: true });
  return challenge(
    store,
    gameById(duel.game),
    duel.guild,
    player.id,
    duel[side === 'opponent' ? 'challenger' : 'opponent'],
  );
}

export const pressDuel: Press = async (call, { session: id, text }) => {
  const { store, player, channel, message = '' } = call;
  if (!call.isShown(id)) throw refusal('duel-gone');
  call.mayTakeLong('update');
  const seated = text === 'play' ? await takeSeat(store, id, player) : undefined;
  const { duel, next } = await store.writer.write(() => {
    const duel = getDuel(store.db, id);
    settle(store, duel);
    // Where the bot is only visiting, it cannot edit the card unasked.
    if (!call.visiting)
      changeDuel(store.db, duel, {
        card: { channel, message, language: call.forAll().words.language },
      });
    if (text === 'decline') backOut(store, duel, player.id);
    return { duel, next: text === 'rematch' ? rematch(call, duel) : undefined };
  });
  const followUp = seated
    ? { to: 'private' as const, message: board(call, seated) }
    : next && { to: 'public' as const, message: await cardOf(call, next) };
  return { to: 'update', message: await cardOf(call, duel), followUp };
};
