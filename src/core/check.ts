/** Checks for values that come from outside. Each error names the field, what it must be and what it was. */

function describe(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  const shown = JSON.stringify(value) ?? 'missing';
  return shown.length > 60 ? `${shown.slice(0, 57)}...` : shown;
}

export function refuse(field: string, expected: string, value: unknown): never {
  throw new RangeError(`${field} must be ${expected}, but is ${describe(value)}.`);
}

export function checkObject(field: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(field, 'an object', value);
  return value as Record<string, unknown>;
}

export function checkOneOf<T>(field: string, value: unknown, allowed: readonly T[]): T {
  if (!allowed.includes(value as T)) refuse(field, `one of ${allowed.join(', ')}`, value);
  return value as T;
}

export function checkWhole(field: string, value: unknown, min: number, max: number, step = 1): number {
  if (typeof value !== 'number' || value < min || value > max || value % step !== 0) {
    refuse(field, `${step === 1 ? 'a whole number' : `a multiple of ${step}`} from ${min} to ${max}`, value);
  }
  return value;
}

export function checkText(field: string, value: unknown, maxLength: number): string {
  if (typeof value !== 'string' || value === '' || value.length > maxLength) {
    refuse(field, `text of 1 to ${maxLength} characters`, value);
  }
  return value;
}

export function checkList(field: string, value: unknown, min: number, max: number): unknown[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    refuse(field, `a list of ${min} to ${max} items`, value);
  }
  // Array.from turns holes into undefined, which the checks on each item then refuse.
  return Array.from(value as unknown[]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Milliseconds since 1970. A clock that has reset can be before then. */
export const checkTime = (field: string, value: unknown): number => checkWhole(field, value, -8.64e15, 8.64e15);
