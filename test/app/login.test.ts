import { expect, test } from 'vitest';
import { LOGIN_GAP_MS, waitBeforeLogin } from '../../src/app/login.ts';

const DAY_MS = 86_400_000;

const waitAt = (time, remaining, shards) =>
  waitBeforeLogin({
    shards,
    session_start_limit: { total: 1000, remaining, reset_after: DAY_MS - time },
  });

test('a bot that fails after every login stays under 1,000 a day', () => {
  expect(DAY_MS / LOGIN_GAP_MS).toBeLessThan(1000);
});

test.each([1, 3])('so does one of %i shards that is killed and restarted at once', (shards) => {
  let [time, remaining] = [0, 1000];
  while ((time += waitAt(time, remaining, shards)) < DAY_MS && remaining > 0) remaining -= shards;
  expect(remaining).toBeGreaterThan(0);
});

test('restarts by hand do not wait', () => {
  expect(waitAt(1000, 950, 1)).toBe(0);
});
