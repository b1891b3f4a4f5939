import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FLOOR } from './lib/floor.js';
import { exitUnless, installWhatIsMissing, ROOT, runNode, runTool } from './lib/tools.js';

installWhatIsMissing();
const { programPath } = await import('./lib/browser.js');
const missing = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'dbus-launch', 'micromamba'].filter(
  (name) => !programPath(name),
);
if (missing.length > 0) {
  console.error(
    `Not found: ${missing.join(', ')}. Install firefox-esr webkit2gtk-driver xvfb xauth dbus-x11, and micromamba.`,
  );
  process.exit(1);
}

// conda-forge keeps old versions of Firefox, though not every one.
const oldFirefox = (process.env.OLD_FIREFOX = join(ROOT, `node_modules/.cache/firefox-${FLOOR.firefox}`));
const packages = [`firefox>=${FLOOR.firefox},<${Number(FLOOR.firefox) + 2}`, 'geckodriver'];
if (!existsSync(oldFirefox))
  exitUnless(
    spawnSync('micromamba', ['create', '-y', '-p', oldFirefox, '-c', 'conda-forge', ...packages], { stdio: 'inherit' })
      .status === 0,
  );

exitUnless(runNode(['scripts/build.js']));
exitUnless(runNode(['--import', 'tsx', '--test', '--test-reporter=spec', 'test/browsers/offline.ts']));
exitUnless(runTool('@web/test-runner', ['--config', 'test/browsers/firefox.config.js']));
