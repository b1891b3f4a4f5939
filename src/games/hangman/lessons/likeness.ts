/** For each item of `a` and of `b`, whether it is in the longest run of items that they have in the same order. */
export function inCommon(a: readonly string[], b: readonly string[]): [boolean[], boolean[]] {
  const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      longest[i]![j] = a[i] === b[j] ? longest[i + 1]![j + 1]! + 1 : Math.max(longest[i + 1]![j]!, longest[i]![j + 1]!);
  const [inA, inB] = [a.map(() => false), b.map(() => false)];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
    if (a[i] === b[j]) inA[i++] = inB[j++] = true;
    else if (longest[i + 1]![j]! >= longest[i]![j + 1]!) i++;
    else j++;
  }
  return [inA, inB];
}

/** Whether one word could be a slip for the other: they have two letters in three in common. */
export function isNear(a: string, b: string): boolean {
  const [first, second] = [[...a.toLowerCase()], [...b.toLowerCase()]];
  return 3 * inCommon(first, second)[0].filter(Boolean).length >= 2 * Math.max(first.length, second.length);
}
