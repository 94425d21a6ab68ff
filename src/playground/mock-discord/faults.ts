import { ApiError, HangUp, InvalidBody, type FieldError } from './api-error.ts';
import { TooManyRequests } from './rate-limits.ts';

export interface Rule {
  /**
   * 'edit' is any later use of an interaction's token: an edit, a deletion or a follow-up.
   * A pattern is for calls with the bot's token, written as `POST /channels/1/messages`.
   */
  on: 'callback' | 'edit' | RegExp;
  /** How many calls it meets. One, unless given. */
  times?: number;
}

export interface Fault extends Rule {
  /** 'closed' closes the connection without a response. */
  status: number | 'closed';
  code?: number;
  /** For a 429, in seconds. */
  retryAfter?: number;
  /** These make it a 50035. */
  errors?: readonly FieldError[];
  /** The call takes effect although the error is returned. */
  applied?: boolean;
}

export interface Delay extends Rule {
  on: RegExp;
  ms: number;
}

export function errorFor({ status, code = 0, retryAfter = 0.05, errors }: Fault): ApiError {
  if (status === 'closed') return new HangUp();
  if (status === 429) return new TooManyRequests(retryAfter);
  return errors
    ? new InvalidBody(errors, true)
    : new ApiError(status, code, 'Injected fault', true);
}

/** The faults or delays that wait for a call. */
export class Waiting<T extends Rule> {
  #rules: (T & { times: number })[] = [];

  add(rule: T): void {
    this.#rules.push({ times: 1, ...rule });
  }

  clear(): void {
    this.#rules = [];
  }

  take(call: string): T | undefined {
    const rule = this.#rules.find(
      ({ on, times }) => times > 0 && (typeof on === 'string' ? on === call : on.test(call)),
    );
    if (rule) rule.times--;
    return rule;
  }
}
