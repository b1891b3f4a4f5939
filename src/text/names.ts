/** Names come from people, files and links. Whatever is in one, it must not reorder the sentence around it. */
import { listed } from './format.js';
import { language } from './language.js';

const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;
/** The blocks of Unicode that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Some letters and signs are blank, such as the Hangul filler and the empty Braille cell. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name as it goes into any text, on the page or shared: isolated, if it or the sentence runs from right to left. */
export function named(name: string): string {
  const plain = name.replace(DIRECTION_CONTROLS, '');
  return plain && (RIGHT_TO_LEFT.test(plain) || language().dir === 'rtl') ? `\u2068${plain}\u2069` : plain;
}

/** A typed name as it is kept. It is empty when nothing in it can be seen. */
export function tidyName(text: string): string {
  const name = text.replace(DIRECTION_CONTROLS, '').normalize('NFC').replace(/\s+/g, ' ').trim();
  return VISIBLE.test(name) ? name : '';
}

/** The same for two ways of typing one name, on every device. */
export const nameKey = (name: string): string =>
  tidyName(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();

/** Several people. With commas between them, "Lee, Ann" would read as two. */
export function listedPeople(people: readonly { name: string }[]): string {
  const names = people.map(({ name }) => named(name));
  return names.some((name) => name.includes(',')) ? names.join('; ') : listed(names);
}
