import { chromeLauncher } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { programPath } from '../../scripts/lib/browser.js';
import config from '../../web-test-runner.config.js';

const launchOptions = { browser: 'firefox', executablePath: programPath('firefox-esr') };

export default {
  ...config,
  browsers: [Object.assign(chromeLauncher({ puppeteer, launchOptions, concurrency: 1 }), { name: 'Firefox' })],
};
