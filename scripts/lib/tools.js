// Uses Node's own modules only: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Runs Node in the project's root and says whether it succeeded. */
export function runNode(args) {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0;
}

/** A package's program, to be run through Node, which needs no shell on Windows. */
export function programOf(packageName) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  const program = typeof bin === 'string' ? bin : Object.values(bin)[0];
  return join(ROOT, 'node_modules', packageName, program);
}

export function runTool(packageName, args) {
  return runNode([programOf(packageName), ...args]);
}

export function exitUnless(succeeded) {
  if (!succeeded) process.exit(1);
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(
    ([folder, { version, optional }]) =>
      optional ||
      (existsSync(join(ROOT, folder, 'package.json')) && readJson(folder, 'package.json').version === version),
  );
}

export function installWhatIsMissing() {
  if (isInstalled()) return;
  console.log('Installing packages. This happens once.');
  // No package here needs its install script. A shell finds npm.cmd on Windows.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  exitUnless(spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true }).status === 0);
}
