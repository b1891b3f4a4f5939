// Checks Hangman's word bank, works out its difficulties and rebuilds the dictionary. With --check it writes nothing.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { rebuild } from './words/rebuild.js';
import { gzippedKilobytes } from './words/sizes.js';

const BANK = new URL('../src/games/hangman/words/bank.tsv', import.meta.url);
const DICTIONARY = new URL('dictionary.txt', BANK);
const NEVER_DEALT = new URL('never-dealt.txt', BANK);

const generated = (file: URL): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

function fail(lines: string[]): never {
  console.error(lines.join('\n'));
  process.exit(1);
}

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== '--check')) fail(['Usage: npm run words [-- --check]']);

const { files, faults, stale } = rebuild({
  bank: readFileSync(BANK, 'utf8'),
  dictionary: generated(DICTIONARY),
  neverDealt: generated(NEVER_DEALT),
});
if (faults.length > 0) fail(faults);
if (stale.length > 0) {
  if (flags.includes('--check')) fail([...stale, 'Run `npm run words` to bring the files up to date.']);
  writeFileSync(BANK, files.bank);
  writeFileSync(DICTIONARY, files.dictionary);
  writeFileSync(NEVER_DEALT, files.neverDealt);
}

const report = (name: string, text: string, eachWord: RegExp): void =>
  console.log(`${name}: ${text.match(eachWord)!.length} words, ${gzippedKilobytes(text).toFixed(1)} kB gzipped`);
report('Word bank', files.bank, /\n./g);
report('Dictionary', files.dictionary, /[A-Z]/g);
report('Never dealt', files.neverDealt, /[A-Z]/g);
