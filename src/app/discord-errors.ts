import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { TOKEN_FIX } from './config.ts';
import { errorCode, SetupError } from './setup-error.ts';

const rejectedToken = (): SetupError =>
  new SetupError(`DISCORD_TOKEN: Discord rejected it. ${TOKEN_FIX}`);

/** For any call at the start that has no more particular explanation. */
export function notConnected(error: unknown): SetupError {
  const unauthorized = error instanceof DiscordAPIError && error.status === 401;
  if (unauthorized || errorCode(error) === DiscordjsErrorCodes.TokenInvalid) return rejectedToken();
  const cause = error instanceof Error ? error.message.replaceAll('\n', ' ') : String(error);
  return new SetupError(
    `Could not connect to Discord (${cause}). Check the network and DISCORD_API_URL.`,
  );
}

export const gatewayClosed = (code: number): SetupError =>
  GatewayCloseCodes[code] === 'AuthenticationFailed'
    ? rejectedToken()
    : new SetupError(
        `Discord closed the gateway for good: ${code} ${String(GatewayCloseCodes[code])}. Start the bot again.`,
      );

/** discord.js puts each field's error on a line that starts with the command's place in the list. */
export function commandsRefused({ message, code, requestBody }: DiscordAPIError): SetupError {
  const sent = (requestBody.json ?? []) as { name: string }[];
  const [reason, ...fields] = message.split('\n');
  const named = fields.map((field) =>
    field.replace(/^\d+/, (place) => `/${sent[Number(place)]?.name ?? place}`),
  );
  return new SetupError(
    `Discord refused the commands: ${[`${code} ${String(reason)}`, ...named].join('; ')}`,
  );
}
