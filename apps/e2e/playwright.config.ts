import { defineConfig } from '@playwright/test';
import { FAKE_MEDIA_OPTIONS, findChromium, missingForCluster } from '../../tools/scripts/programs.mjs';

const MAIN_JOB = 'main-job.spec.ts';

function projects() {
  // Janus runs in a network of its own, and so in a run of its own.
  if (process.env.TEST_JANUS) return [{ name: 'janus', testMatch: 'live-media.spec.ts', use: { setUp: 'janus' } }];
  // The main job runs from an empty site twice: on the installed package, and on the production shape.
  const hasCluster = missingForCluster().length === 0;
  const cluster = {
    name: 'cluster',
    testMatch: ['deployment/*.spec.ts', MAIN_JOB],
    workers: 1,
    use: { setUp: 'cluster' },
  };
  return [
    ...(hasCluster ? [cluster] : []),
    { name: 'installed', testMatch: MAIN_JOB, use: { setUp: 'installed' } },
    { name: 'demo', testMatch: 'journeys/**/*.spec.ts', testIgnore: hasCluster ? MAIN_JOB : [] },
  ];
}

export default defineConfig({
  testDir: '.',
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
