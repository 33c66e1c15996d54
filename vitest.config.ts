import { defineConfig } from 'vitest/config';
import { PATH_WITH_PROGRAMS } from './test/e2e/lab/programs.ts';

const env = { PATH: PATH_WITH_PROGRAMS };

export default defineConfig({
  test: {
    // The default leaves one core idle, and a lab spends most of its time waiting.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/e2e/**'], env, testTimeout: 60_000 } },
      { test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], env, testTimeout: 300_000, hookTimeout: 300_000 } },
    ],
  },
});
