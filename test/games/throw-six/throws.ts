export const faces = (digits: string) => [...digits].map(Number);

/** Every ordered throw of `count` dice. */
export function allThrows(count: number): number[][] {
  if (count === 0) return [[]];
  return allThrows(count - 1).flatMap((dice) => [1, 2, 3, 4, 5, 6].map((face) => [...dice, face]));
}

/** Every different handful of one to six dice, in ascending order. */
export function allSelections() {
  const isSorted = (dice) => dice.every((face, at) => at === 0 || dice[at - 1] <= face);
  return [1, 2, 3, 4, 5, 6].flatMap((count) => allThrows(count).filter(isSorted));
}
