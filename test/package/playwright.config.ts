import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config.js';

// Each test builds and installs the package, which takes minutes where npm's cache is empty.
export default defineConfig({ ...e2e, workers: 1, timeout: 900_000 });
