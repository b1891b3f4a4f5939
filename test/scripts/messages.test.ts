import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { ROOT } from '../../scripts/lib/tools.js';
import { areasIn, faultIn, faultsIn, languagesIn, readArea } from '../../scripts/text/sources.js';

/** Each `area.key` that a source file reads. */
function usesIn(code) {
  const [areas, used] = [new Map(), []];
  const visit = (node) => {
    if (ts.isNamespaceImport(node))
      areas.set(node.name.text, /areas\/(.+)\.js$/.exec(node.parent.parent.moduleSpecifier.text)?.[1]);
    if (ts.isPropertyAccessExpression(node) && areas.get(node.expression.text))
      used.push(`${areas.get(node.expression.text)}.${node.name.text}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('', code, ts.ScriptTarget.Latest, true));
  return used;
}

describe('the messages', () => {
  it('are whole and well formed in every language, with the English arguments', () => {
    assert.ok(['en', 'es', 'pt', 'fr', 'de', 'ar'].every((tag) => languagesIn().includes(tag)));
    assert.deepEqual(faultsIn(), []);
  });

  it('are all used', () => {
    const files = readdirSync(`${ROOT}/src`, { recursive: true }).filter((name) => name.endsWith('.ts'));
    const used = new Set(files.flatMap((name) => usesIn(readFileSync(`${ROOT}/src/${name}`, 'utf8'))));
    const all = areasIn().flatMap((area) => Object.keys(readArea('en', area)).map((key) => `${area}.${key}`));
    assert.deepEqual(
      all.filter((name) => !used.has(name)),
      [],
    );
  });

  it('would be caught if they were not', () => {
    const english = '{you, select, true {You have} other {{name} has}} {count, plural, one {# die} other {# dice}}';
    for (const [text, tag, fault] of [
      [undefined, 'es', /is missing/],
      [english.slice(0, -1), 'es', /ill-formed/],
      ['{count, number, percent}', 'es', /ill-formed/],
      [english.replace('{name}', '{nombre}'), 'es', /has the arguments/],
      [english.replace('{name}', '{name, number}'), 'es', /has the arguments/],
      [english.replace('true', 'verdad'), 'es', /no true case/],
      [english, 'ar', /no zero or two or few or many case/],
    ])
      assert.match(faultIn(text, english, tag), fault);
    assert.equal(faultIn(english, english, 'es'), undefined);
    assert.deepEqual(usesIn("import * as m from './areas/home.js'; m.play(); other.stand();"), ['home.play']);
  });
});
