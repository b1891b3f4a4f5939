import { checkOneOf, checkWhole, refuse } from '../../core/check.js';
import { areInitials, toInitials } from '../../core/initials.js';
import type { Level, Seat } from '../../core/record.js';

/** Turns whatever a page put in an attribute or property into an option's value. Throws when it cannot. */
export interface OptionReader<T = unknown> {
  fallback: T;
  read(name: string, raw: NonNullable<unknown>): T;
}

export type OptionReaders = Record<string, OptionReader>;

function textOf(raw: unknown): string | undefined {
  return typeof raw === 'string' || typeof raw === 'number' ? String(raw) : undefined;
}

/** Empty means the default, because that is what a template writes for a value that it does not have. */
export function oneOf<T extends string | number>(allowed: readonly T[], fallback: T): OptionReader<T> {
  return {
    fallback,
    read: (name, raw) =>
      allowed.find((value) => String(value) === textOf(raw)?.trim().toLowerCase()) ??
      (raw === '' ? fallback : checkOneOf(name, raw, allowed)),
  };
}

/** On when present, as in HTML, but `sound="false"` does what its writer meant. */
export const FLAG: OptionReader<boolean> = {
  fallback: false,
  read(name, raw) {
    if (typeof raw === 'boolean') return raw;
    const word = textOf(raw)?.trim().toLowerCase() ?? '?';
    if (['', name, 'true', 'on'].includes(word)) return true;
    return ['false', 'off'].includes(word) ? false : refuse(name, 'true or false', raw);
  },
};

export function text(maxLength: number): OptionReader<string> {
  return {
    fallback: '',
    read(name, raw) {
      const value = textOf(raw);
      return value !== undefined && value.length <= maxLength
        ? value
        : refuse(name, `text of up to ${maxLength} characters`, raw);
    },
  };
}

export const STEP: OptionReader<number | undefined> = {
  fallback: undefined,
  read: (name, raw) => checkWhole(name, Number(textOf(raw)), 0, Infinity),
};

/** Pairs such as "accent: teal; felt: #234", each naming a `--parlour-*` colour. */
export const COLOURS: OptionReader<string> = {
  fallback: '',
  read(name, raw) {
    const value = text(500).read(name, raw);
    const isColour = (pair: string): boolean =>
      CSS.supports('color', /^\s*(?:accent|felt|paper|card|ink|die|pip):([^:]+)$/.exec(pair)?.[1] ?? '');
    return value.split(';').every((pair) => !pair.trim() || isColour(pair))
      ? value
      : refuse(name, 'like "accent: teal; felt: #234"', raw);
  },
};

/** The seats that a `seats` option names, such as "ANN person steady". */
export function seatsNamed(names: string): Seat[] {
  return (names.match(/[^\s,]+/g) ?? []).map((name): Seat => {
    if (areInitials(name)) return { kind: 'person', initials: name };
    return name === 'person' ? { kind: 'person' } : { kind: 'computer', level: name as Level };
  });
}

/** `levelsFor` gives the computer levels allowed with that many seats. */
export function seating(
  min: number,
  max: number,
  levelsFor: (seats: number) => readonly Level[],
): OptionReader<string> {
  return {
    fallback: '',
    read(name, raw) {
      const given = (Array.isArray(raw) ? raw.map((item) => textOf(item) ?? '?').join(' ') : textOf(raw)) ?? '?';
      const words = given.normalize('NFC').match(/[^\s,]+/g) ?? [];
      const kinds: string[] = ['person', ...levelsFor(words.length)];
      const names = words.map((word) => {
        if (kinds.includes(word.toLowerCase())) return word.toLowerCase();
        return /^(\p{L}\p{M}*){3}$/u.test(word) ? toInitials(word) : undefined;
      });
      if (words.length > 0 && (names.includes(undefined) || words.length < min || words.length > max)) {
        const size = min === max ? min : `${min} to ${max}`;
        refuse(name, `a list of ${size} seats, each three initials or one of ${kinds.join(', ')}`, raw);
      }
      return names.join(' ');
    },
  };
}
