import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { currentGuide, GUIDE } from '../../scripts/package/reference.js';
import { CATEGORIES } from '../../src/games/hangman/words/categories.js';
import * as engine from '../../dist/lib/engine.js';

const guide = readFileSync(GUIDE, 'utf8');

test('the embedding guide’s reference is true to the manifest', async () => {
  assert.equal(guide, await currentGuide(), 'docs/embedding.md is out of date: run npm run build && npm run reference');
});

test('the embedding guide lists the engine’s functions, and no others', () => {
  const section = guide.split('\n## ').find((text) => text.startsWith('The engine'));
  const listed = [...section.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(listed.sort(), Object.keys(engine).sort());
});

test('the embedding guide lists the word bank’s categories', () => {
  const [, listed] = /categories are ([^.]*)/.exec(guide);
  assert.deepEqual(listed.match(/\w+/g), CATEGORIES);
});
