/** Allows each key so many uses in any span of `windowMs`. */
export class Throttle {
  /** In order of last use, so the lapsed are at the front. */
  readonly #uses = new Map<string, number[]>();

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  /** Counts a use and returns 0, or returns the milliseconds until one is allowed. */
  take(key: string, now: number): number {
    const fresh = (time: number): boolean => time > now - this.windowMs && time <= now;
    for (const [lapsed, times] of this.#uses) {
      if (times.some(fresh)) break;
      this.#uses.delete(lapsed);
    }
    const times = this.#uses.get(key)?.filter(fresh) ?? [];
    if (times.length >= this.limit) return Math.min(...times) + this.windowMs - now;
    this.#uses.delete(key);
    this.#uses.set(key, [...times, now]);
    return 0;
  }
}
