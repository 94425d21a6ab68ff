import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        test: {
          name: 'node',
          // Loading discord.js again for each file took a fifth of the run.
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/package/**', '**/*.sweep.test.ts'],
          ...patience,
        },
      },
      // Apart, so that `npm test` stays quick.
      { test: { name: 'sweeps', include: ['test/**/*.sweep.test.ts'], testTimeout: 900_000 } },
      // Apart, because `npm test` must pass without Chromium or a package registry.
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          testTimeout: 1_200_000,
          hookTimeout: 300_000,
        },
      },
      { test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...patience } },
    ],
  },
});
