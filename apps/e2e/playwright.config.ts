import { defineConfig } from '@playwright/test';
import { findChromium } from '../../tools/scripts/programs.mjs';

export default defineConfig({
  testDir: 'journeys',
  outputDir: '../../test-results',
  // Each starts a site of its own.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findChromium() ?? undefined,
      args: ['--autoplay-policy=no-user-gesture-required'],
    },
  },
  projects: [
    // Everything runs on the default set-up, with the demo. The main job also runs on PostgreSQL, from an empty site.
    { name: 'embedded', use: { database: 'embedded' } },
    ...(process.env.TEST_DATABASE_URL
      ? [{ name: 'postgres', testMatch: 'main-job.spec.ts', use: { database: 'postgres' } }]
      : []),
  ],
});
