import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, browserPath } from '../../scripts/lib/browser.js';

export default defineConfig({
  testMatch: '*.e2e.ts',
  outputDir: '../../test-results/e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 390, height: 844 },
    // Playwright waits for moving things to stop. Tests of motion turn it back on.
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    launchOptions: { executablePath: browserPath(), args: [...BROWSER_FLAGS, '--disable-gpu'] },
  },
});
