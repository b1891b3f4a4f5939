// A failed download is tried again under a fresh address, which cannot reach the files that it imports in turn.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from|import)\s*["'`](\.[^"'`]+)/g)].map(([, path]) => path);

test('each late file of a script-tag element imports nothing but that element', () => {
  const chunks = readdirSync('dist/embed', { recursive: true }).filter((path) => /chunks.+\.js$/.test(path));
  assert.deepEqual([...new Set(chunks.flatMap((path) => importsOf(`dist/embed/${path}`)))], ['../element.js']);
});

test('each file that a game in the app may stop and wait for imports nothing', () => {
  for (const name of ['bank', 'dictionary', 'classic', 'tavern']) {
    const file = readdirSync('dist/app/assets').find((each) => each.startsWith(`${name}-`));
    assert.deepEqual(importsOf(`dist/app/assets/${file}`), [], name);
  }
});

test('the hosts’ header rules cover every file with a hash in its name, and no other', () => {
  const rules = readFileSync('dist/app/_headers', 'utf8').match(/^\/.*(?=\n.*immutable)/gm);
  const patterns = rules.map((rule) => new RegExp(`^${rule.replace('*', '.*').replace(/:\w+/, '[^/]+')}$`));
  for (const path of readdirSync('dist/app', { recursive: true }).filter((each) => each.includes('.'))) {
    const url = `/${path.replaceAll('\\', '/')}`;
    assert.equal(
      patterns.some((pattern) => pattern.test(url)),
      /-[\w-]{8}\.js$/.test(url),
      url,
    );
  }
});
