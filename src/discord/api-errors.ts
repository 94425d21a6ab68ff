import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

export const isClosedThread = (error: unknown): boolean =>
  hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread, RESTJSONErrorCodes.ThreadLocked);

/** Discord would not show this very message, as when AutoMod objects, and may show another. */
export const isRefusedMessage = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  (error.status === 400 || isClosedThread(error)) &&
  !hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

/** The bot is not in that server, or there is none with that id. */
export const isNoAccess = (error: unknown): boolean =>
  error instanceof DiscordAPIError && [403, 404].includes(error.status);

/** As when a button has a tile that has been deleted from the application. */
export const isInvalidEmoji = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType) &&
  error.message.includes('.emoji');
