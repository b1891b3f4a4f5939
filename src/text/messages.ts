/** Says the messages that scripts/text/compile.js has compiled, and downloads them, one language and area at a time. */
import { html } from 'lit';
import download from './compiled/download.js';
import { number, perLocale } from './format.js';
import { language, type Language } from './language.js';

export type Message<Values = void> = ((values: Values) => string) & { area: string };
/** A message with tags in it. It gives pieces for a template. */
export type Rich<Values> = (values: Values) => unknown[];
export type Tag = (content: unknown[]) => unknown;

/** A part is text, an argument, or an argument with its cases. A tag's one case is ''. */
type Compiled = string | (string | [name: string, cases?: Record<string, Compiled>])[];

/** By language, and then by area. */
const texts: Record<string, Record<string, Compiled[]>> = {};
/** Those whose code has been loaded. */
const areas: string[] = [];

const pluralRules = perLocale((locale) => new Intl.PluralRules(locale));
const bold: Tag = (content) => html`<b>${content}</b>`;

/** A translator writes 0 to 9, and some locales have digits of their own. English is spared the start of Intl. */
const inOwnDigits = (text: string): string =>
  text.replace(/\d+(?:,\d{3})*/g, (digits) =>
    language().tag === 'en' || number(0) === '0' ? digits : number(Number(digits.replaceAll(',', ''))),
  );

function say(message: Compiled, values: Record<string, unknown>): unknown[] {
  return [message].flat().flatMap((part) => {
    if (typeof part === 'string') return inOwnDigits(part);
    const [name, cases] = part;
    const value = name === 'b' ? bold : values[name];
    const isNumber = typeof value === 'number';
    if (!cases) return isNumber ? number(value) : String(value);
    if ('' in cases) return [[(value as Tag)(say(cases[''], values))]];
    const chosen = isNumber ? (cases[`=${value}`] ?? cases[pluralRules().select(value)]) : cases[String(value)];
    return say(chosen ?? cases.other!, values);
  });
}

/** An area's messages, in order, for as many as are asked for. */
export function* area(name: string, english?: Compiled[]): Generator<unknown> {
  areas.push(name);
  if (english) (texts.en ??= {})[name] = english;
  for (let at = 0; ; at++) {
    const message = (values: Record<string, unknown>): unknown => {
      const parts = say((texts[language().tag]?.[name] ?? texts.en![name]!)[at]!, values);
      return parts.some(Array.isArray) ? parts : parts.join('');
    };
    yield Object.assign(message, { area: name });
  }
}

/** Downloads what the code that has been loaded needs in a language. Undefined when it is all here. */
export function loadText({ tag }: Language): Promise<unknown> | undefined {
  const own = (texts[tag] ??= {});
  const load = async (name: string): Promise<unknown> =>
    (own[name] = (await download(tag, name)).default as Compiled[]);
  const missing = areas.filter((name) => !own[name]);
  return missing.length > 0 ? Promise.all(missing.map(load)) : undefined;
}

/** Whether there is English to fall back on. The app downloads only the language in use. */
export const hasEnglish = (): boolean => areas.every((name) => texts.en?.[name]);

/** Goes around each `import()` of code that has messages, and waits for those too. */
export async function withText<Module>(importing: Promise<Module>): Promise<Module> {
  const [spoken, module] = [language(), await importing];
  await loadText(spoken);
  return module;
}

type Worded<Fields> = { [Name in keyof Fields]: Fields[Name] extends Message ? string : Fields[Name] };

/** For a table that is made when its file loads: each message in it reads as its text, in the language of the moment. */
export function worded<const Fields extends object>(fields: Fields): Worded<Fields> {
  // By descriptor, so that a getter of the table's own is not read yet.
  for (const [name, { value }] of Object.entries<PropertyDescriptor>(Object.getOwnPropertyDescriptors(fields)))
    if ((value as Partial<Message> | undefined)?.area)
      Object.defineProperty(fields, name, { get: value as () => string });
  return fields as Worded<Fields>;
}
