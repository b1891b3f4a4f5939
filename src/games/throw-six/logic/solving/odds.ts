import { checkWhole } from '../../../../core/check.js';
import { ascending, sum } from '../../../../core/numbers.js';
import type { HouseRules } from '../house-rules.js';
import { facesOf, idOfSet, ORDINARY_SET, weightOf, type Die } from '../loaded.js';
import { perRules } from '../per-rules.js';
import { DICE, keepsOf } from '../scoring.js';

/** Throws the dice one by one, and follows only what has scored nothing so far. */
function workOut(rules: HouseRules, dice: readonly Die[]): number {
  let busts = new Map([['', 1]]);
  for (const die of dice) {
    const longer = new Map<string, number>();
    for (const [thrown, weight] of busts)
      for (const face of facesOf(die)) {
        const faces = ascending([...thrown, face].map(Number));
        const key = faces.join('');
        if (keepsOf(rules, faces).length === 0) longer.set(key, (longer.get(key) ?? 0) + weight * weightOf(die, face));
      }
    busts = longer;
  }
  return sum([...busts.values()]) / dice.reduce((ways, die) => ways * sum(die), 1);
}

const known = perRules(() => new Map<string | number, number>());

/** The chance that a throw of these dice, or of this many ordinary ones, scores nothing. */
export function bustChance(rules: HouseRules, dice: readonly Die[] | number): number {
  const [chances, key] = [known(rules), typeof dice === 'number' ? checkWhole('dice', dice, 1, DICE) : idOfSet(dice)];
  if (!chances.has(key)) chances.set(key, workOut(rules, typeof dice === 'number' ? ORDINARY_SET.slice(-dice) : dice));
  return chances.get(key)!;
}
