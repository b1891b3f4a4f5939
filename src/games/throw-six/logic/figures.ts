import type { ThrowSixState } from './rules.js';

export function figuresFor(
  states: readonly ThrowSixState[],
  seat: number,
): Record<'score' | 'margin' | 'turns' | 'bestTurn' | 'busts', number> {
  const { scores, turns } = states.at(-1)!;
  const events = states.flatMap(({ last }) => (last?.seat === seat ? [last] : []));
  return {
    score: scores[seat]!,
    margin: scores[seat]! - Math.max(...scores.filter((_, other) => other !== seat)),
    turns: turns[seat]!,
    bestTurn: Math.max(0, ...events.map((event) => (event.result === 'banked' ? event.points : 0))),
    busts: events.filter((event) => event.result === 'bust').length,
  };
}
