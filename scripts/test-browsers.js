import { exitUnless, installWhatIsMissing, runNode, runTool } from './lib/tools.js';

installWhatIsMissing();
const { programPath } = await import('./lib/browser.js');
const missing = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'dbus-launch'].filter((name) => !programPath(name));
if (missing.length > 0) {
  console.error(`Not found: ${missing.join(', ')}. Install firefox-esr webkit2gtk-driver xvfb xauth dbus-x11.`);
  process.exit(1);
}

exitUnless(runNode(['scripts/build.js']));
exitUnless(runNode(['--import', 'tsx', '--test', '--test-reporter=spec', 'test/browsers/offline.ts']));
exitUnless(runTool('@web/test-runner', ['--config', 'test/browsers/firefox.config.js']));
