/** Half of Discord's 3 s. */
const SUSPECT_MS = 1500;

/**
 * Guesses which events were held up on their way, as those replayed after a resume are. It only
 * ever causes a question to Discord, so a wrong clock costs one call and refuses nothing.
 */
export class Lateness {
  /** The least that this process's steady clock has been ahead of an event's time. */
  #usualLag?: number;

  isSuspect(createdAt: number): boolean {
    const lag = performance.now() - createdAt;
    if (this.#usualLag === undefined && Math.abs(Date.now() - createdAt) > SUSPECT_MS) return true;
    this.#usualLag = Math.min(this.#usualLag ?? lag, lag);
    return lag - this.#usualLag > SUSPECT_MS;
  }

  /** Discord was still waiting for a suspect, so it is the clocks that have parted. */
  wasLive(createdAt: number): void {
    this.#usualLag = performance.now() - createdAt;
  }
}
