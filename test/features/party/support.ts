import { textOf } from '../../../src/playground/mock-discord/message.ts';
import { SERVER, startTestBot } from '../../support/bot.ts';

/** Alice has started a party. */
export async function party(options, botOptions = {}) {
  const table = await startTestBot(botOptions);
  const { discord } = table;
  const { message: board } = await table.alice.command('party', { game: 'ishmael', ...options });
  const now = () => discord.message(board.id);
  return {
    ...table,
    board,
    now,
    shown: () => textOf(now()),
    member: (id, permissions) =>
      discord.user({ id: String(id), name: `Member ${id}`, permissions }, { guildId: SERVER }),
    session: () => table.rows('select * from sessions')[0],
    /** Opens the private page, and presses each label in turn. */
    async stalled(user, ...labels) {
      let { message } = await user.press(now(), /^Stalled/);
      for (const label of labels) ({ message } = await user.press(message, label));
      return message;
    },
  };
}
