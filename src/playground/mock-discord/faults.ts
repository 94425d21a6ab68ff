import { TooManyRequests } from './rate-limits.ts';
import { ApiError } from './api-error.ts';

const RETRY_SECONDS = 0.05;

export interface Fault {
  /**
   * 'edit' is any later use of an interaction's token: an edit, a deletion or a follow-up.
   * A pattern is for calls with the bot's token, written as `POST /channels/1/messages`.
   */
  on: 'callback' | 'edit' | RegExp;
  status: number;
  code?: number;
  /** The call takes effect although the error is returned. */
  applied?: boolean;
  /** How many calls fail. One, unless given. */
  times?: number;
}

export const errorFor = ({ status, code = 0 }: Fault): ApiError =>
  status === 429
    ? new TooManyRequests(RETRY_SECONDS)
    : new ApiError(status, code, 'Injected fault', true);

/** The faults waiting for a call. */
export class Faults {
  #waiting: (Fault & { times: number })[] = [];

  add(fault: Fault): void {
    this.#waiting.push({ times: 1, ...fault });
  }

  clear(): void {
    this.#waiting = [];
  }

  take(call: string): Fault | undefined {
    const fault = this.#waiting.find(
      ({ on, times }) => times > 0 && (typeof on === 'string' ? on === call : on.test(call)),
    );
    if (fault) fault.times--;
    return fault;
  }
}
