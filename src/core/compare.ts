/** Orders two lists of equal length by the first place in which they differ. */
export function compareLists(a: readonly number[], b: readonly number[]): number {
  const differs = a.findIndex((value, at) => value !== b[at]);
  return differs < 0 ? 0 : a[differs]! - b[differs]!;
}
