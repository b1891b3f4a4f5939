// Calls the analyzer as a library, because its command line rewrites package.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import ts from 'typescript';
import { GAME_IDS } from '../../src/games/ids.js';
import { ROOT } from '../lib/tools.js';

export const ELEMENTS = [...GAME_IDS, 'arcade'];

const ENTRIES = [...GAME_IDS.map((game) => `games/${game}/element`), 'screens/arcade'];
const BASES = ['themed-element', 'game-element', 'frame/game-frame'].map((name) => `ui/element/${name}`);
const SOURCES = [...BASES, ...ENTRIES].map((name) => `src/${name}.ts`);
const NOT_OURS = ['styles', 'connectedCallback', 'disconnectedCallback'];

function analyzedClasses() {
  const parse = (path) =>
    analyzerTs.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), analyzerTs.ScriptTarget.Latest, true);
  return create({ modules: SOURCES.map(parse), plugins: litPlugin() }).modules.flatMap((each) => each.declarations);
}

/** The analyzer copies a type as it is written, and `Theme` tells a page's author nothing. This spells it out. */
function typeSpeller() {
  const entries = ENTRIES.map((name) => join(ROOT, `dist/lib/types/${name}.d.ts`));
  const program = ts.createProgram(entries, { strict: true, types: [], lib: ['lib.es2022.d.ts'] });
  const checker = program.getTypeChecker();
  const classes = entries.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  );
  return (className, member) => {
    const owner = checker.getDeclaredTypeOfSymbol(classes.find(({ name }) => name === className));
    const type = checker.getTypeOfSymbol(owner.getProperty(member));
    const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
    return { text: checker.typeToString(type, undefined, flags).replaceAll('<CommonOptions>', '') };
  };
}

/** The base classes are not in the package, so each element is described as if it had none. */
const flat = (items = []) => items.map((item) => ({ ...item, inheritedFrom: undefined }));

function publicFace({ name, tagName, description, ...all }, spell) {
  const members = flat(all.members)
    .filter((member) => (member.privacy ?? 'public') === 'public' && !NOT_OURS.includes(member.name))
    .map((member) => (member.kind === 'field' ? { ...member, type: spell(name, member.name) } : member));
  const attributes = members
    .filter((member) => member.attribute)
    .map((member) => ({
      name: member.attribute,
      fieldName: member.name,
      type: member.type,
      default: member.default,
      description: member.description,
    }));
  const lists = ['events', 'slots', 'cssParts', 'cssProperties'].map((list) => [list, flat(all[list])]);
  const superclass = { name: 'LitElement', package: 'lit' };
  return {
    ...{ kind: 'class', customElement: true, name, tagName, description, superclass, members, attributes },
    ...Object.fromEntries(lists),
  };
}

/** custom-elements.json: the elements' public members, under the paths that the package has. Needs the types. */
export function elementManifest() {
  const classes = analyzedClasses();
  const spell = typeSpeller();
  // The games are inside the arcade: its custom properties reach them, and their events bubble out of it.
  const { events, cssProperties } = classes.find(({ name }) => name === 'GameFrame');
  const arcade = classes.find(({ name }) => name === 'ParlourArcade');
  Object.assign(arcade, { events, cssProperties });
  const modules = ELEMENTS.map((element) => {
    const path = `dist/lib/${element}.js`;
    const found = publicFace(
      classes.find(({ tagName }) => tagName === `parlour-${element}`),
      spell,
    );
    const declaration = { name: found.name, module: path };
    const exports = [
      { kind: 'js', name: found.name, declaration },
      { kind: 'custom-element-definition', name: found.tagName, declaration },
    ];
    return { kind: 'javascript-module', path, declarations: [found], exports };
  });
  return { schemaVersion: '1.0.0', modules };
}
