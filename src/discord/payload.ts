import type { BaseMessageOptions } from 'discord.js';
import type { Logger } from 'pino';
import { drawPicture } from '../pictures/index.ts';
import { UserError } from '../sessions/user-error.ts';
import type { Message } from './render.ts';

const PICTURE_FILE = 'picture.png';

async function withPicture({ picture, ...message }: Message): Promise<Message> {
  if (!picture) return message;
  const file = {
    name: PICTURE_FILE,
    description: picture.description,
    attachment: await drawPicture(picture),
  };
  return {
    ...message,
    files: [...(message.files ?? []), file],
    embeds: message.embeds.map((embed, i) =>
      i === 0 ? { ...embed, image: { url: `attachment://${PICTURE_FILE}` } } : embed,
    ),
  };
}

export const isSlowToSend = ({ fuller, picture }: Message): boolean => Boolean(fuller ?? picture);

/** A message as discord.js takes it. It goes without its story or picture if that cannot be made. */
export async function payloadOf(message: Message, log: Logger): Promise<BaseMessageOptions> {
  const without = (plain: Message) => (err: unknown) => {
    // A busy worker pool is no fault.
    if (!(err instanceof UserError))
      log.error({ err }, 'A message goes without its story or picture');
    return plain;
  };
  const full = (await message.fuller?.().catch(without(message))) ?? message;
  const { content, embeds, components, files, pings } = await withPicture(full).catch(
    without(full),
  );
  return { content, embeds, components, files, allowedMentions: { parse: [], ...pings } };
}
