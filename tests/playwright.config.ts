import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './support/programs';

export default defineConfig({
  testDir: '..',
  testMatch: [
    'tests/{browser,compatibility,project,shipping}/*.spec.ts',
    'games/*/tests/*.spec.ts',
  ],
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  grepInvert: process.env.PLYBOARD_FULL_TESTS ? [] : /@slow/,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // Only the tests of offline play need a service worker.
    serviceWorkers: 'block',
    launchOptions: CHROMIUM,
  },
});
