/** What the regulars and the milestones make of a game. */
import { ascending } from '../../core/numbers.js';
import type { Drama } from '../regulars/acting.js';
import { figuresFor } from './logic/figures.js';
import { momentOf } from './logic/moments.js';
import type { ThrowSixState } from './logic/rules.js';
import { DICE } from './logic/scoring.js';

/** The share of the target that two players must have for a close finish. */
const NEAR = 0.7;
const COSTLY = 300;

export function drama(state: ThrowSixState): Drama {
  const [{ last, scores, target }, kind] = [state, momentOf(state)?.kind];
  const isClose = ascending(scores).at(-2)! >= NEAR * target;
  if (last?.result === 'bust') return { mishap: last.seat, isCostly: last.points >= COSTLY, isClose };
  return { feat: kind && kind !== 'bank' ? last!.seat : undefined, isClose };
}

export function feats(states: readonly ThrowSixState[], seat: number): string[] {
  const { outcomes, target, seats } = states.at(-1)!;
  const own = states.filter(({ last }) => last?.seat === seat);
  const groups = own.flatMap((state) => momentOf(state)?.group ?? []);
  const [{ bestTurn, busts }, hasWon] = [figuresFor(states, seat), outcomes[seat] === 'won'];
  // Throwing all six again leaves none aside.
  const hasKeptSix = own.some(
    ({ last }) => last!.aside.length === DICE || (last!.kept.length > 0 && last!.thrown.length === DICE),
  );
  const earned = {
    'dice-win': hasWon,
    straight: groups.some(({ kind, faces }) => kind === 'straight' && faces.length === DICE),
    'five-alike': groups.some(({ kind, faces }) => kind === 'alike' && faces.length >= 5),
    'all-six': hasKeptSix,
    'great-turn': bestTurn >= 2500,
    'no-bust': hasWon && busts === 0 && target >= 5000,
  };
  const beaten = hasWon ? seats.flatMap((other) => (other.kind === 'computer' ? `beat-${other.level}` : [])) : [];
  return [...Object.entries(earned).flatMap(([id, isEarned]) => (isEarned ? id : [])), ...beaten];
}
