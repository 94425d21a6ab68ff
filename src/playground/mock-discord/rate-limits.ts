import { Recent } from './recent.ts';
import { ApiError } from './api-error.ts';

export interface Rate {
  limit: number;
  ms: number;
}

/** Discord documents only the global rate. The others are what its headers commonly report. */
const RATES = {
  global: { limit: 50, ms: 1000 },
  post: { limit: 5, ms: 5000 },
  edit: { limit: 5, ms: 5000 },
  emoji: { limit: 50, ms: 1000 },
  member: { limit: 5, ms: 1000 },
  commands: { limit: 2, ms: 60_000 },
  webhook: { limit: 5, ms: 2000 },
} satisfies Record<string, Rate>;

export type Bucket = keyof typeof RATES;
export type Rates = Partial<Record<Bucket, Rate>>;
export type Headers = Record<string, string | number>;

export class TooManyRequests extends ApiError {
  constructor(
    readonly seconds: number,
    readonly global = false,
  ) {
    super(429, 0, 'You are being rate limited.', true);
  }
}

/** Counts calls in fixed windows, each of which opens with its first call. */
export class RateLimits {
  readonly #rates: Record<Bucket, Rate>;
  readonly #windows = new Recent<{ used: number; ends: number }>(20_000);

  constructor(rates: Rates) {
    this.#rates = { ...RATES, ...rates };
  }

  /** `scope` is the channel, server or token that has a bucket to itself. Writes to `headers`. */
  spend(bucket: Bucket, scope: string, headers: Headers): void {
    const { limit, ms } = this.#rates[bucket];
    const key = `${bucket} ${scope}`;
    const now = performance.now();
    const open = this.#windows.get(key);
    const window = open && open.ends > now ? open : { used: 0, ends: now + ms };
    this.#windows.set(key, window);
    window.used++;
    const seconds = Math.ceil(window.ends - now) / 1000;
    if (bucket !== 'global') {
      headers['x-ratelimit-bucket'] = bucket;
      headers['x-ratelimit-limit'] = limit;
      headers['x-ratelimit-remaining'] = Math.max(0, limit - window.used);
      headers['x-ratelimit-reset'] = (Date.now() / 1000 + seconds).toFixed(3);
      headers['x-ratelimit-reset-after'] = seconds;
    }
    if (window.used > limit) throw new TooManyRequests(seconds, bucket === 'global');
  }
}
