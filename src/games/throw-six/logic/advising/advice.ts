import { checkList, checkObject, checkOneOf, checkWhole, refuse } from '../../../../core/check.js';
import { ascending } from '../../../../core/numbers.js';
import { coachChoice } from './coach.js';
import { checkRules, STEP, type GivenRules } from '../house-rules.js';
import { choiceBetween, type Choice } from './choice.js';
import { checkSet, checkTakesLoaded, facesOf, ORDINARY_SET, type DiceSet } from '../loaded.js';
import type { Then } from '../plays.js';
import { TARGETS } from '../rules.js';
import { DICE, FACES, keepsOf } from '../scoring.js';
import type { WinTableSource } from '../solving/win-table.js';

const MAX_IN_HAND = 1_000_000;
const MAX_LEADERS_SCORE = 100_000;

/** A throw in a game for two, as the player to move sees it. */
export interface ThrowSixPosition {
  rules: GivenRules;
  target: number;
  /** Banked points. A player with none has yet to open. */
  score: number;
  /** Under `lastRound` it may be the target or more, and then this is the last turn. */
  opponentScore: number;
  /** Points set aside earlier in this turn. */
  inHand: number;
  /** The throw to choose from. A wild is 0. */
  dice: readonly number[];
  /** Each side's set. `thrown[i]` is the place in `mine` of the die that shows `dice[i]`. */
  loaded?: { mine: DiceSet; theirs?: DiceSet; thrown: readonly number[] };
}

export interface ThrowSixAdvice {
  keep: number[];
  /** With loaded dice: the places in `mine` of those kept, ascending. Of equal dice with one face, the first are kept. */
  places?: number[];
  then: Then;
  /** The chance of winning the game, with best play on both sides from here. */
  win: number;
}

function checkLoaded(value: unknown, faces: unknown[]): Pick<Choice, 'dice' | 'hand' | 'theirs'> {
  const { mine, theirs, thrown } = checkObject('loaded', value);
  const set = checkSet('loaded.mine', mine);
  const places = checkList('loaded.thrown', thrown, 1, DICE).map((place, at) =>
    checkWhole(`loaded.thrown[${at}]`, place, 0, DICE - 1),
  );
  if (places.length !== faces.length || new Set(places).size < places.length)
    refuse('loaded.thrown', 'a different place for each of the dice', thrown);
  return {
    dice: faces.map((face, at) => checkOneOf(`dice[${at}]`, face, facesOf(set[places[at]!]!))),
    hand: { set, places },
    theirs: checkSet('loaded.theirs', theirs ?? ORDINARY_SET),
  };
}

function checkPosition(value: unknown): Choice {
  const position = checkObject('position', value);
  const rules = checkRules('rules', position.rules);
  if (position.loaded !== undefined) checkTakesLoaded('rules', rules);
  if (rules.bustPenalty > 0)
    refuse('rules.bustPenalty', '0, since with a penalty there is no exact chance of winning', rules.bustPenalty);
  const target = checkWhole('target', position.target, TARGETS.min, TARGETS.max, TARGETS.step);
  const score = checkWhole('score', position.score, 0, target - STEP, STEP);
  const most = rules.lastRound ? MAX_LEADERS_SCORE : target - STEP;
  const faces = checkList('dice', position.dice, 1, DICE);
  return {
    ...choiceBetween(rules, target, score, checkWhole('opponentScore', position.opponentScore, 0, most, STEP)),
    inHand: checkWhole('inHand', position.inHand, 0, MAX_IN_HAND, STEP),
    ...(position.loaded === undefined
      ? { dice: faces.map((face, at) => checkWhole(`dice[${at}]`, face, 1, FACES.length)) }
      : checkLoaded(position.loaded, faces)),
  };
}

export async function advise(position: ThrowSixPosition, winTableFor: WinTableSource): Promise<ThrowSixAdvice[]> {
  const choice = checkPosition(position);
  if (keepsOf(choice.rules, choice.dice).length === 0) return [];
  return (await coachChoice(choice, winTableFor)).plays.map(({ keep, loaded, then, value }) => ({
    keep: [...keep.faces],
    ...(loaded && { places: ascending(loaded.kept) }),
    then,
    win: value,
  }));
}
