import { defineConfig } from '@playwright/test';
import { FAKE_MEDIA_OPTIONS, findChromium } from '../../tools/scripts/programs.mjs';

function projects() {
  // Janus runs in a network of its own, and so in a run of its own.
  if (process.env.TEST_JANUS) return [{ name: 'janus', testMatch: 'live-media.spec.ts', use: { setUp: 'janus' } }];
  // Everything runs with the demo, on PostgreSQL if there is one. The main job also runs from an empty embedded database.
  return [{ name: 'demo' }, { name: 'embedded', testMatch: 'main-job.spec.ts', use: { setUp: 'embedded' } }];
}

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
      args: ['--autoplay-policy=no-user-gesture-required', ...FAKE_MEDIA_OPTIONS],
    },
  },
  projects: projects(),
});
