// Turns the message files into what the app runs: typed English areas, and a data file for each language and area.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { areasIn, argumentsOf, faultIn, languagesIn, MESSAGES, parseMessage, readArea, SOURCE } from './sources.js';

export const TEXT = dirname(MESSAGES);

/** The shapes that `say` in src/text/messages.ts reads. `counted` is the argument that `#` stands for. */
export function compactParts(parts, counted) {
  const compact = parts.map(({ type, value, options, children }) => {
    if (type === TYPE.literal) return value;
    if (type === TYPE.pound) return [counted];
    if (type === TYPE.tag) return [value, { '': compactParts(children, counted) }];
    if (!options) return [value];
    const within = type === TYPE.plural ? value : counted;
    return [
      value,
      Object.fromEntries(Object.entries(options).map(([name, each]) => [name, compactParts(each.value, within)])),
    ];
  });
  return compact.every((part) => typeof part === 'string') ? compact.join('') : compact;
}

/** In the order of the English keys. The English stands in for any that is missing or cannot be used. */
export function compileArea(tag, area) {
  const own = readArea(tag, area);
  return Object.entries(readArea(SOURCE, area)).map(([key, english]) => {
    const fault = faultIn(english, english, SOURCE);
    if (fault) throw new Error(`${SOURCE}/${area}.json: ${key} ${fault}.`);
    return compactParts(parseMessage(faultIn(own[key], english, tag) ? english : own[key]));
  });
}

export const dataFile = (value) => `export default ${JSON.stringify(value)};\n`;

const TYPES = { text: 'string', number: 'number', select: 'string | boolean', tag: 'Tag' };

function typeOf(english) {
  const all = Object.entries(argumentsOf(parseMessage(english)));
  // Bold text needs nothing from the caller.
  const fields = all.filter(([name]) => name !== 'b').map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  const values = fields.length > 0 ? `{ ${fields.join('; ')} }` : 'void';
  if (all.some(([, kind]) => kind === 'tag')) return `Rich<${values}>`;
  return fields.length > 0 ? `Message<${values}>` : 'Message';
}

function areaFiles(area) {
  const english = Object.entries(readArea(SOURCE, area));
  // The app downloads English as it does any language. Everywhere else it is at hand, to fall back on.
  const data = `import.meta.env?.VITE_IS_APP ? undefined : ${JSON.stringify(compileArea(SOURCE, area))}`;
  return {
    [`areas/${area}.js`]: `import { area } from '../messages.ts';
export const [${english.map(([key]) => key).join(', ')}] = area('${area}', ${data});\n`,
    [`areas/${area}.d.ts`]: `// Made from messages/${SOURCE}/${area}.json by \`npm run messages\`.
import type { Message, Rich, Tag } from '../messages.js';
${english.map(([key, text]) => `export const ${key}: ${typeOf(text)};\n`).join('')}`,
  };
}

const textOf = (tag, name) => {
  const file = join(MESSAGES, tag, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
};

const bankOf = (tag) => textOf(tag, 'words.tsv');

const bankFile = (tag) => `${dataFile(bankOf(tag))}export const daily = ${JSON.stringify(textOf(tag, 'daily.txt'))};\n`;

/** What can be downloaded in a language, by name: its areas, and `bank` if it has one. */
export function filesOf(tag) {
  const areas = areasIn().map((area) => [area, dataFile(compileArea(tag, area))]);
  return Object.fromEntries([...areas, ...(bankOf(tag) ? [['bank', bankFile(tag)]] : [])]);
}

const isRightToLeft = (tag) => {
  const locale = new Intl.Locale(tag);
  return (locale.getTextInfo?.() ?? locale.textInfo).direction === 'rtl';
};

function nameInItself(tag) {
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  return first.toLocaleUpperCase(tag) + rest.join('');
}

const categoriesOf = (bank) => [
  ...new Set(
    bank
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row) => row.split('\t')[1]),
  ),
];

function allFiles() {
  const tags = languagesIn();
  const data = tags.flatMap((tag) => Object.entries(filesOf(tag)).map(([name, code]) => [`${tag}/${name}`, code]));
  const loaders = data.map(([path]) => `  '${path}': () => import('./${path}.js'),\n`);
  const byTag = (some, valueOf) => Object.fromEntries(some.map((tag) => [tag, valueOf(tag)]));
  return {
    ...Object.assign({}, ...areasIn().map(areaFiles)),
    ...Object.fromEntries(data.map(([path, code]) => [`compiled/${path}.js`, code])),
    'compiled/directions.js': dataFile(byTag(tags, (tag) => (isRightToLeft(tag) ? 'rtl' : 'ltr'))),
    'compiled/names.js': dataFile(byTag(tags, nameInItself)),
    'compiled/banks.js': dataFile(byTag(tags.filter(bankOf), (tag) => categoriesOf(bankOf(tag)))),
    'compiled/download.js': `const FILES = {\n${loaders.join('')}};
export default (tag, name) => FILES[\`\${tag}/\${name}\`]();\n`,
  };
}

/** Writes only what has changed, so that whatever watches these files is left in peace. */
export function compileMessages() {
  const files = allFiles();
  for (const [path, code] of Object.entries(files)) {
    const file = join(TEXT, path);
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file) || readFileSync(file, 'utf8') !== code) writeFileSync(file, code);
  }
  for (const name of readdirSync(join(TEXT, 'areas'))) if (!files[`areas/${name}`]) rmSync(join(TEXT, 'areas', name));
}
