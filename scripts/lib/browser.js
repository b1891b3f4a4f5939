import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { runTool } from './tools.js';

const isRoot = process.getuid?.() === 0;

const UNWANTED_FEATURES = [
  // Every window would load these as pages of their own, which doubles the work of an end-to-end test.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI', 'WebUIReloadButton'],
  ...['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
  // Playwright turns these off too, but this list replaces its own.
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
];

/** Chromium refuses to start as root with its sandbox on. The other flags keep it off the network. */
export const BROWSER_FLAGS = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

export const programPath = (name) => onPath(name).find((path) => existsSync(path));

function usualPlaces() {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', join(process.env.HOME ?? '', 'Applications')];
    const names = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
    return names.flatMap((name) => folders.map((folder) => join(folder, `${name}.app/Contents/MacOS/${name}`)));
  }
  if (process.platform === 'win32') {
    const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
    const programs = [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ];
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  return ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'].flatMap(onPath);
}

function findBrowser() {
  return [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

function installBrowser() {
  if (isRoot && programPath('apt-get')) {
    console.log("No Chrome, Chromium or Edge found. Installing Debian's chromium package.");
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    spawnSync('apt-get', ['update', '-qq'], options);
    spawnSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
  } else {
    console.log("No Chrome, Chromium or Edge found. Downloading Playwright's Chromium.");
    runTool('@playwright/test', ['install', 'chromium', '--no-shell']);
  }
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** The path of a Chromium-family browser, which is installed first if there is none. */
export function browserPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : stop(`CHROME_PATH is ${chosen}, but there is no such file.`);
  if (!findBrowser()) installBrowser();
  return findBrowser() ?? stop('Install Chrome, Chromium or Edge, or set CHROME_PATH to one, and try again.');
}
