// Reads the message files, and says what is wrong with them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { ROOT } from '../lib/tools.js';

export const MESSAGES = join(ROOT, 'src/text/messages');
export const SOURCE = 'en';

const namesIn = (folder) => readdirSync(folder).sort();

export const languagesIn = (root = MESSAGES) => namesIn(root).filter((name) => !name.includes('.'));

export const areasIn = (root = MESSAGES) =>
  namesIn(join(root, SOURCE)).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);

/** One area's messages by key. A file that a language lacks has none. */
export function readArea(tag, area, root = MESSAGES) {
  const file = join(root, tag, `${area}.json`);
  try {
    return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
  } catch (cause) {
    throw new Error(`${tag}/${area}.json is not JSON: ${cause.message}`, { cause });
  }
}

/** The parts of ICU that `say` can do. Anything else throws. */
export function parseMessage(text) {
  const parts = parse(text, { requiresOtherClause: true });
  for (const part of within(parts))
    if (part.style || part.offset || part.pluralType === 'ordinal' || [TYPE.date, TYPE.time].includes(part.type))
      throw new Error(`{${part.value}} may only be text, number, plural or select`);
  return parts;
}

function within(parts) {
  return parts.flatMap((part) => [
    part,
    ...within(part.children ?? Object.values(part.options ?? {}).flatMap(({ value }) => value)),
  ]);
}

const KINDS = {
  [TYPE.argument]: 'text',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.select]: 'select',
  [TYPE.tag]: 'tag',
};

/** The kind of each argument, by name. */
export function argumentsOf(parts) {
  const found = within(parts).flatMap(({ type, value }) => (KINDS[type] ? [[value, KINDS[type]]] : []));
  return Object.fromEntries(found.sort());
}

const casesOf = (parts, name) => [
  ...new Set(within(parts).flatMap(({ value, options = {} }) => (value === name ? Object.keys(options) : []))),
];

/** The forms that whole numbers under a million take. */
function pluralForms(tag) {
  const rules = new Intl.PluralRules(tag);
  return [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))];
}

/** Why a message cannot stand for the English one, if it cannot. */
export function faultIn(text, english, tag) {
  if (typeof text !== 'string' || !text.trim()) return 'is missing';
  let parts;
  try {
    parts = parseMessage(text);
  } catch ({ message }) {
    return `is ill-formed: ${message}`;
  }
  const source = parseMessage(english);
  const [own, wanted] = [parts, source].map((each) => JSON.stringify(argumentsOf(each)));
  if (own !== wanted) return `has the arguments ${own}, where the English has ${wanted}`;
  for (const { type, value, options } of within(parts)) {
    const needed = type === TYPE.plural ? pluralForms(tag) : type === TYPE.select ? casesOf(source, value) : [];
    const lacking = needed.filter((name) => !options[name]);
    if (lacking.length > 0) return `has no ${lacking.join(' or ')} case for {${value}}`;
  }
  return undefined;
}

/** Every missing, stray or ill-formed message, a line each. */
export function faultsIn(tags = languagesIn(), root = MESSAGES) {
  return tags.flatMap((tag) =>
    areasIn(root).flatMap((area) => {
      const [english, own] = [SOURCE, tag].map((each) => readArea(each, area, root));
      return Object.keys({ ...english, ...own }).flatMap((key) => {
        const fault = key in english ? faultIn(own[key], english[key], tag) : 'is not in the English';
        return fault ? `${tag}/${area}.json: ${key} ${fault}.` : [];
      });
    }),
  );
}
