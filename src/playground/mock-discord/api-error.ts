import type { z } from 'zod';

/** An error response, with Discord's HTTP status and JSON code. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    /** Set when it is no fault of the bot's, so that it is not counted as a violation. */
    readonly excused = false,
  ) {
    super(message);
  }
}

export const invalidBody = (problems: readonly string[]): ApiError =>
  new ApiError(400, 50035, `Invalid Form Body: ${problems.join('; ')}`);

export const problemsIn = (error: z.ZodError | undefined): string[] =>
  (error?.issues ?? []).map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);

export function accepted<T>(schema: z.ZodType<T>, body: unknown): T {
  const { success, data, error } = schema.safeParse(body);
  if (!success) throw invalidBody(problemsIn(error));
  return data;
}
