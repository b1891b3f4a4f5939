/**
 * Which language is being spoken. Text is made in many small functions, so they are not handed one: whatever draws, or
 * hears of an event, says for a while which it is.
 */
import DIRECTIONS from './compiled/directions.js';

export interface Language {
  /** That of its messages, such as `es`. */
  tag: string;
  /** That of its numbers and dates, such as `es-MX`. */
  locale: string;
  dir: 'ltr' | 'rtl';
}

const known: Record<string, Language> = {};

const isOf = (locale: string, tag: string): boolean => `${locale}-`.toLowerCase().startsWith(`${tag.toLowerCase()}-`);

/** The first of these that Parlour speaks, or else English. One with no region takes the browser's. */
export function languageFor(wanted: readonly string[]): Language {
  for (const given of wanted.map((each) => each.trim().replace('_', '-'))) {
    const tag = Object.keys(DIRECTIONS).findLast((each) => isOf(given, each));
    if (!tag) continue;
    let locale = tag;
    try {
      const regional = given === tag && globalThis.navigator?.languages.find((each) => isOf(each, tag));
      locale = String(new Intl.Locale(regional || given));
    } catch {
      // A page's `lang` can hold anything.
    }
    return (known[locale] ??= { tag, locale, dir: DIRECTIONS[tag]! });
  }
  return languageFor(['en']);
}

/** By its own `lang`, or the nearest above it, through any shadow roots. */
export function languageAt(element?: Element): Language {
  const marked = element?.closest('[lang]');
  if (element && !marked) return languageAt((element.getRootNode() as ShadowRoot).host);
  return languageFor([marked?.getAttribute('lang') ?? '']);
}

let current: Language | undefined;

export const language = (): Language => (current ??= languageAt(globalThis.document?.documentElement));

/** Until further notice. */
export function speak(next: Language): void {
  current = next;
}

export function inLanguage<Result>(spoken: Language, work: () => Result): Result {
  const before = current;
  current = spoken;
  try {
    return work();
  } finally {
    current = before;
  }
}

const working = new Map<Promise<unknown>, Language>();

/** The same for work that waits. On a page with two languages, such work takes turns. */
export async function inTurn<Result>(spoken: Language, work: () => Promise<Result>): Promise<Result> {
  while ([...working.values()].some((each) => each !== spoken)) await Promise.allSettled(working.keys());
  current = spoken;
  const result = work();
  working.set(result, spoken);
  return result.finally(() => working.delete(result));
}
