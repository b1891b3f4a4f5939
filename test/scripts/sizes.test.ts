import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/lib/tools.js';
import { languagesIn } from '../../scripts/text/sources.js';
import { isFileReader, languageOfFile } from '../../src/app/worker/messages.js';

const read = (file) => readFileSync(`${ROOT}/dist/app/${file}`, 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const assets = readdirSync(`${ROOT}/dist/app/assets`).map((name) => `assets/${name}`);
const precached = matches(read('sw.js'), /"url":"([^"]+)"/g);

/** A script, and all that must arrive before it runs. */
function withImports(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const name of matches(read(file), /(?:from|import)\s*["'`]\.\/([^"'`]+)/g)) withImports(`assets/${name}`, found);
  return found;
}

function assertWithin(test, kilobytes, files) {
  const size = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`${ROOT}/dist/app/${file}`)).length, 0);
  test.diagnostic(`${(size / 1000).toFixed(1)} kB gzipped`);
  assert.ok(size <= kilobytes * 1000, `${size} bytes gzipped, in ${[...files].join(', ')}`);
}

describe('the built site', () => {
  for (const tag of languagesIn()) {
    it(`has a usable menu in ${tag} within 48 kB`, (test) => {
      // The menus are part of the entry script. An end-to-end test shows that they need nothing more.
      const page = 'hangman/index.html';
      const scripts = matches(read(page), /"\.\/(assets\/[^"]+)"/g);
      assert.ok(scripts.length > 0);
      const text = assets.find((file) => file.startsWith(`assets/text.${tag}.home-`));
      assertWithin(test, 48, new Set([page, text, ...scripts.flatMap((script) => [...withImports(script)])]));
    });

    it(`precaches every asset in ${tag}, within 650 kB`, (test) => {
      assert.deepEqual(
        ['index.html', ...assets].filter((file) => !precached.includes(file)),
        [],
      );
      assertWithin(test, 650, [
        ...precached.filter((file) => !isFileReader(file) && (languageOfFile(file) ?? tag) === tag),
        'sw.js',
      ]);
    });
  }

  it('has the two file readers apart, within 850 kB, and an update to the app leaves them as they are', (test) => {
    const readers = precached.filter(isFileReader);
    assert.equal(readers.length, 2);
    assertWithin(test, 850, readers);
    for (const file of readers.flatMap((reader) => [...withImports(reader)]))
      assert.ok(isFileReader(file) || file.includes('rolldown-runtime'), file);
  });

  for (const [what, name, kilobytes] of [
    ['the classic solver table', 'classic', 45],
    ['the tavern solver table', 'tavern', 45],
    ['the word bank', 'bank', 70],
  ]) {
    it(`precaches ${what}, within ${kilobytes} kB`, (test) => {
      const files = precached.filter((file) => file.startsWith(`assets/${name}-`));
      assert.equal(files.length, 1);
      assertWithin(test, kilobytes, files);
    });
  }
});
