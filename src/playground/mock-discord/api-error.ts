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

  json(): object {
    return { code: this.code, message: this.message };
  }
}

export interface FieldError {
  /** Such as `embeds.0.title`. Empty for the whole body. */
  path: string;
  message: string;
  code?: string;
}

export const inWords = ({ path, message }: FieldError): string => `${path || 'body'}: ${message}`;

/** Discord's tree of field errors: an object for each step of a path, and `_errors` at its end. */
function errorTree(fields: readonly FieldError[]): object {
  const tree: Record<string, unknown> = {};
  for (const { path, message, code = 'BASE_TYPE_INVALID' } of fields) {
    let node = tree;
    for (const step of path.split('.').filter(Boolean)) node = (node[step] ??= {}) as typeof tree;
    ((node._errors ??= []) as object[]).push({ code, message });
  }
  return tree;
}

export class InvalidBody extends ApiError {
  constructor(
    readonly fields: readonly FieldError[],
    excused = false,
  ) {
    super(400, 50035, `Invalid Form Body: ${fields.map(inWords).join('; ')}`, excused);
  }

  override json(): object {
    return { code: this.code, message: 'Invalid Form Body', errors: errorTree(this.fields) };
  }

  /** The same errors, for a body that holds this one under `key`. */
  within(key: string): InvalidBody {
    const fields = this.fields.map((field) => ({ ...field, path: `${key}.${field.path}` }));
    return new InvalidBody(fields, this.excused);
  }
}

/** Not a response: the connection is closed without one. */
export class HangUp extends ApiError {
  constructor() {
    super(0, 0, 'The connection was closed', true);
  }
}

export const fieldErrorsIn = (error: z.ZodError | undefined): FieldError[] =>
  (error?.issues ?? []).map(({ path, message }) => ({ path: path.join('.'), message }));

export function accepted<T>(schema: z.ZodType<T>, body: unknown): T {
  const { success, data, error } = schema.safeParse(body);
  if (!success) throw new InvalidBody(fieldErrorsIn(error));
  return data;
}
