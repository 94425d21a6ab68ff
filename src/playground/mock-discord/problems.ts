import { messageBody } from './limits.ts';
import { modalBody } from './modal-limits.ts';
import { drawingProblems, type Message } from './message.ts';
import { fieldErrorsIn, inWords } from './api-error.ts';

export const EMPTY = 'Cannot send an empty message';

export const isEmpty = (
  message: Pick<Message, 'content' | 'embeds' | 'components'> & { attachments: unknown[] },
): boolean =>
  message.content.trim() === '' &&
  message.embeds.length + message.components.length + message.attachments.length === 0;

/** Everything wrong with the body of a new message. */
export function messageProblems(body: unknown): string[] {
  const { data, error } = messageBody.safeParse(body);
  if (!data) return fieldErrorsIn(error).map(inWords);
  const message = {
    content: data.content ?? '',
    embeds: data.embeds ?? [],
    components: data.components ?? [],
    attachments: data.attachments ?? [],
  };
  return isEmpty(message) ? [EMPTY] : drawingProblems(message);
}

export const modalProblems = (body: unknown): string[] =>
  fieldErrorsIn(modalBody.safeParse(body).error).map(inWords);
