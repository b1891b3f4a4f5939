// Checks Hangman's word banks, works out their difficulties and rebuilds the dictionary. With --check it writes nothing.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rebuildOther } from './words/other-banks.js';
import { rebuild } from './words/rebuild.js';
import { gzippedKilobytes } from './words/sizes.js';

const BANK = new URL('../src/games/hangman/words/bank.tsv', import.meta.url);
const DICTIONARY = new URL('dictionary.txt', BANK);
const NEVER_DEALT = new URL('never-dealt.txt', BANK);
const MESSAGES = new URL('../src/text/messages/', import.meta.url);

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
const others = readdirSync(MESSAGES)
  .sort()
  .flatMap((tag) => {
    const [bank, daily] = [new URL(`${tag}/words.tsv`, MESSAGES), new URL(`${tag}/daily.txt`, MESSAGES)];
    return existsSync(bank)
      ? { tag, bank, daily, ...rebuildOther(tag, { bank: generated(bank), daily: generated(daily) }) }
      : [];
  });
faults.push(...others.flatMap((other) => other.faults));
stale.push(...others.flatMap((other) => other.stale));
if (faults.length > 0) fail(faults);
if (stale.length > 0) {
  if (flags.includes('--check')) fail([...stale, 'Run `npm run words` to bring the files up to date.']);
  writeFileSync(BANK, files.bank);
  writeFileSync(DICTIONARY, files.dictionary);
  writeFileSync(NEVER_DEALT, files.neverDealt);
  for (const other of others) {
    writeFileSync(other.bank, other.files.bank);
    writeFileSync(other.daily, other.files.daily);
  }
}

const report = (name: string, text: string, eachWord: RegExp): void =>
  console.log(`${name}: ${text.match(eachWord)!.length} words, ${gzippedKilobytes(text).toFixed(1)} kB gzipped`);
report('Word bank', files.bank, /\n./g);
report('Dictionary', files.dictionary, /[A-Z]/g);
report('Never dealt', files.neverDealt, /[A-Z]/g);
for (const other of others) report(`${other.tag}/words.tsv`, other.files.bank, /\n./g);
