import { board } from './board/board.ts';
import { boardWith } from './board/pressing.ts';
import { parseCustomId } from './custom-id.ts';
import type { Context } from './feature.ts';
import type { Message } from './render.ts';
import type { Reply } from './reply.ts';

/** Once the tiles are distrusted: a board is drawn again, and any other message has its tiles swapped. */
function withoutTiles(context: Context, message: Message): Message {
  const { services } = context;
  const ids = message.components.flatMap((row) =>
    row.components.flatMap((part) =>
      'custom_id' in part ? (parseCustomId(part.custom_id) ?? []) : [],
    ),
  );
  const session = boardWith(context, ids);
  if (session) return board(context, session);

  const swapped = JSON.stringify(
    { embeds: message.embeds, components: message.components },
    (key, value: unknown) => {
      if (typeof value === 'string')
        return value.replace(/<:(\w+):\d+>/g, (_, name: string) =>
          services.tilesets.unicodeOf(name),
        );
      const emoji =
        key === 'emoji' ? (value as { name: string; id?: string } | undefined) : undefined;
      return emoji?.id ? { name: services.tilesets.unicodeOf(emoji.name) } : value;
    },
  );
  return {
    ...message,
    ...(JSON.parse(swapped) as Pick<Message, 'embeds' | 'components'>),
    fuller: undefined,
  };
}

/** For a reply that Discord has refused because one of its tiles is gone. */
export function inUnicode(context: Context, reply: Reply): Reply {
  if (!('message' in reply)) return reply;
  const { message, followUp } = reply;
  return {
    ...reply,
    message: withoutTiles(context, message),
    followUp: followUp && { ...followUp, message: withoutTiles(context, followUp.message) },
  };
}
