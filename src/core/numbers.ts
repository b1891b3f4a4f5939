export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A copy of `values` with `amount` added at one place. */
export function addAt(values: readonly number[], place: number, amount: number): number[] {
  return values.map((value, at) => (at === place ? value + amount : value));
}

export function ascending(values: readonly number[]): number[] {
  return [...values].sort((a, b) => a - b);
}
