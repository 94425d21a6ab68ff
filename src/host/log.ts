import { pino, type DestinationStream, type Logger } from 'pino';

/** Only named fields: a Discord error's `url` holds the interaction's token. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause, code, status } = error as Error & {
    code?: unknown;
    status?: unknown;
  };
  return {
    name,
    message,
    code,
    status,
    stack,
    cause: cause === undefined ? undefined : describe(cause),
  };
}

/** One line of JSON for each event, on standard output unless told otherwise. */
export const createLog = (destination?: DestinationStream, level = 'info'): Logger =>
  pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    destination,
  );
