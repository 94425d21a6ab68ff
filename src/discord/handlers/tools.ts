import type { Tool, ToolAnswer } from '../../core/extras.ts';
import type { Game } from '../../core/game.ts';
import { mapActions } from '../../core/screen.ts';
import { GAMES } from '../../games/registry.ts';
import { hasDailyGoing } from '../../sessions/records/dailies.ts';
import { readNotebook, rememberPlayer, writeNotebook } from '../../sessions/records/players.ts';
import { Refusal } from '../../sessions/refusal.ts';
import { newSeed } from '../../sessions/seeds/seeds.ts';
import type { Answer, Place } from '../answer.ts';
import { today, unknownControl, type Call, type Command, type Press } from '../call.ts';
import { control } from '../custom-id.ts';
import { present } from '../present.ts';

const TOOLS = GAMES.flatMap((game) => (game.tools ?? []).map((tool) => ({ game, tool })));

function use(
  call: Call,
  { game, tool }: { game: Game; tool: Tool },
  to: Place,
  ask: (notebook: unknown, seed: string) => ToolAnswer<unknown> | undefined,
): Promise<Answer> {
  const { store, player } = call;
  const { db } = store;
  if (tool.advises && hasDailyGoing(db, player.id, game, today(call))) {
    throw new Refusal(
      `\`/${tool.name}\` is closed while you play today's daily. \`/resume\` brings that back.`,
    );
  }
  return store.writer.write(() => {
    const answer = ask(readNotebook(db, player.id, game), newSeed());
    if (!answer) throw unknownControl();
    if (!answer.ok) throw new Refusal(answer.reason);
    if (answer.notebook !== undefined) {
      rememberPlayer(db, player);
      writeNotebook(db, player.id, game, answer.notebook);
    }
    const rows = mapActions(answer.screen.rows, (action) =>
      control('tool', { text: `${tool.name} ${action}` }),
    );
    return { to, message: present({ ...answer.screen, rows }) };
  });
}

export const TOOL_COMMANDS: Command[] = TOOLS.map(({ game, tool }) => ({
  name: tool.name,
  description: tool.description,
  options: tool.options,
  run: (call, options) =>
    use(call, { game, tool }, 'private', (notebook, seed) => tool.open(options, notebook, seed)),
}));

export const pressTool: Press = (call, { text }) => {
  const found = TOOLS.find(({ tool }) => text.startsWith(`${tool.name} `));
  if (!found) throw unknownControl();
  const action = text.slice(found.tool.name.length + 1);
  return use(call, found, 'update', (notebook, seed) => found.tool.press?.(action, notebook, seed));
};
