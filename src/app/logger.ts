import { writeSync } from 'node:fs';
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

/** Drops a line that cannot be written. pino's own would retry for ever on a full disk, and no press be answered. */
const STANDARD_OUTPUT: DestinationStream = {
  write(line) {
    try {
      writeSync(1, line);
    } catch {
      // There is nowhere left to say so.
    }
  },
};

/** One line of JSON for each event, on standard output unless told otherwise. */
export const createLog = (destination = STANDARD_OUTPUT, level = 'info'): Logger =>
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
