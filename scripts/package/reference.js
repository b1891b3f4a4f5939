import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../lib/tools.js';

export const GUIDE = join(ROOT, 'docs/embedding.md');
const REFERENCE = /(?<=<!-- reference: .*-->\n)[^]*(?=<!-- end of reference -->)/;

const code = (text) => (text ? `\`${text}\`` : '');

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return rows.length > 0 ? [headings, headings.map(() => '---'), ...rows].map(line).join('\n') : '';
}

const described = (heading, items) =>
  table(
    [heading, 'Meaning'],
    items.map(({ name, description }) => [code(name), description]),
  );

function section(heading, { members, events, slots, cssParts, cssProperties }) {
  const signature = ({ kind, name, parameters = [] }) =>
    kind === 'method'
      ? `${name}(${parameters.map((each) => (/^\w+$/.test(each.name) ? each.name : 'options'))})`
      : name;
  const options = members.filter((member) => member.attribute);
  const others = members.filter((member) => !member.attribute);
  const tables = [
    table(
      ['Attribute and property', 'Default', 'Meaning'],
      options.map((option) => [code(option.name), code(option.default?.replace(/^'(.*)'$/, '$1')), option.description]),
    ),
    described(
      'Property or method',
      others.map((member) => ({ ...member, name: signature(member) })),
    ),
    described('Event', events),
    described('Slot', slots),
    described('Part', cssParts),
    described('Custom property', cssProperties),
  ];
  return [`### ${heading}`, ...tables].join('\n\n');
}

/** What an element has, narrowed to the items that `keep` accepts. */
const only = (element, keep) =>
  Object.fromEntries(
    ['members', 'events', 'slots', 'cssParts', 'cssProperties'].map((list) => [
      list,
      element[list].filter((item) => keep(list, item)),
    ]),
  );

function reference(manifest) {
  const elements = manifest.modules.flatMap(({ declarations }) => declarations);
  const games = elements.filter(({ tagName }) => tagName !== 'parlour-arcade');
  const isIn = (group) => (list, item) =>
    group.every((element) => element[list].some((other) => JSON.stringify(other) === JSON.stringify(item)));
  const [inAll, inGames] = [isIn(elements), isIn(games)];
  const gamesOnly = only(games[0], (...item) => inGames(...item) && !inAll(...item));
  const own = (element) => only(element, (...item) => !inGames(...item));
  return [
    section('All four elements', only(games[0], inAll)),
    section('The three games', gamesOnly),
    ...elements.map((element) => section(`${code(`<${element.tagName}>`)}\n\n${element.description}`, own(element))),
  ].join('\n\n');
}

/** The embedding guide, with its reference made afresh from the built manifest. */
export async function currentGuide() {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'dist/lib/custom-elements.json'), 'utf8'));
  const guide = readFileSync(GUIDE, 'utf8');
  if (!REFERENCE.test(guide)) throw new Error(`${GUIDE} has lost the comments around its reference.`);
  const text = guide.replace(REFERENCE, () => `\n${reference(manifest)}\n\n`);
  return format(text, { ...(await resolveConfig(GUIDE)), filepath: GUIDE });
}
