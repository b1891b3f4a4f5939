import * as m from '../../../text/areas/throw-six-coach.js';
import { listed, percent } from '../../../text/format.js';
import type { Message } from '../../../text/messages.js';
import { nameFace } from '../../../ui/widgets/die.js';
import type { MoveWords } from '../../commentary.js';
import { nameKeep } from './dice-names.js';
import { nameLook } from './loaded-names.js';
import { choiceIn } from '../logic/advising/choice.js';
import { rulesOf, type HouseRules } from '../logic/house-rules.js';
import { kindOf, type Die } from '../logic/loaded.js';
import { bustChance } from '../logic/solving/odds.js';
import { OPENING_MOVE, thrownBy, type Hand, type Play } from '../logic/plays.js';
import { playsOf, type ThrowSixState } from '../logic/rules.js';
import { looksFor } from '../view/looks.js';

/** What a play keeps and, where a different die shows one of its faces, which: "a 1 (star die)". */
export function nameKept(
  { rules, dice, hand }: { rules: HouseRules; dice: readonly number[]; hand?: Hand },
  { keep, loaded }: Play,
  nameDie: (die: Die) => string,
): string {
  const name = nameKeep(rules, keep.faces);
  if (!loaded) return name;
  const { set, places } = hand!;
  const isOneOfSeveral = (kept: number, at: number): boolean =>
    places.some(
      (place, lying) =>
        dice[lying] === keep.faces[at] && !loaded.kept.includes(place) && kindOf(set[place]!) !== kindOf(set[kept]!),
    );
  const which = loaded.kept.flatMap((place, at) => {
    const die = nameDie(set[place]!);
    return !isOneOfSeveral(place, at)
      ? []
      : keep.faces.length > 1
        ? m.faceOnDie({ face: nameFace(keep.faces[at]!), die })
        : die;
  });
  return which.length > 0 ? `${name} (${listed(which)})` : name;
}

function kept(state: ThrowSixState, play: Play): string {
  const lookOf = looksFor(state.loaded);
  return nameKept(choiceIn(state), play, (die) => nameLook(lookOf(die)));
}

function name(state: ThrowSixState, play: Play): string {
  if (play.move === OPENING_MOVE) return m.moveOpening();
  return (play.then === 'stand' ? m.moveKeepAndStand : m.moveKeepAndThrow)({ kept: kept(state, play) });
}

/** The best play throws as many dice and keeps no more points, so it is better for which dice it throws. */
const differsInDice = (best: Play, other: Play): boolean =>
  best.dice > 0 && best.dice === other.dice && best.keep.points <= other.keep.points && !!best.loaded && best.dice < 6;

function reason(state: ThrowSixState, best: Play, other: Play): string {
  const [rules, { inHand }] = [rulesOf(state.rules), state];
  const [points, otherPoints] = [inHand + best.keep.points, inHand + other.keep.points];
  const bust = (play: Play): number => bustChance(rules, thrownBy(play));
  const risk = (play: Play): string => percent(bust(play));
  const [dice, otherDice, extra] = [best.dice, other.dice, otherPoints - points];
  if (best.then === 'stand' && other.then === 'throw')
    return extra < 0
      ? m.reasonStandHigher({ points, otherPoints, dice: otherDice })
      : m.reasonTooRisky({ dice: otherDice, risk: risk(other), points });
  if (best.then === 'throw' && other.then === 'stand')
    return m.reasonBetterBet({ dice, risk: risk(best), points: otherPoints });
  if (differsInDice(best, other))
    return risk(best) !== risk(other) && bust(best) < bust(other)
      ? m.reasonSaferDice({ kept: kept(state, best), risk: risk(best), otherRisk: risk(other) })
      : m.reasonRicherDice({ kept: kept(state, best) });
  if (best.loaded && dice > otherDice && bust(best) > bust(other))
    return m.reasonRicherDice({ kept: kept(state, best) });
  if (dice > otherDice) {
    const risks = { dice, risk: risk(best), otherDice, otherRisk: risk(other) };
    return extra > 0 ? m.reasonMoreDiceOverPoints({ ...risks, extra }) : m.reasonMoreDice(risks);
  }
  if (extra < 0) return m.reasonMorePoints({ kept: kept(state, best), points, otherPoints });
  return m.reasonPosition({ points, otherPoints });
}

/** By the number of dice, from one. Each is a habit of its own. */
const STOOD_EARLY = [
  m.habitStoodEarly1,
  m.habitStoodEarly2,
  m.habitStoodEarly3,
  m.habitStoodEarly4,
  m.habitStoodEarly5,
  m.habitStoodEarly6,
];
const THREW_ON = [m.habitThrewOn1, m.habitThrewOn2, m.habitThrewOn3, m.habitThrewOn4, m.habitThrewOn5, m.habitThrewOn6];

function habit(best: Play, played: Play, { dice }: ThrowSixState): Message {
  if (played.then === 'stand' && best.then === 'throw')
    return STOOD_EARLY[(dice.length - played.keep.faces.length || 6) - 1]!;
  if (played.then === 'throw' && best.then === 'stand') return THREW_ON[played.dice - 1]!;
  if (differsInDice(best, played)) return m.habitWrongDie;
  return best.keep.points > played.keep.points ? m.habitLeftPoints : m.habitKeptTooMany;
}

/** Words for the moves of a game that passed through these states. */
export function moveWords(states: readonly ThrowSixState[]): MoveWords {
  const playAt = (step: number, move: string): Play => playsOf(states[step]!).find((play) => play.move === move)!;
  return {
    name: (move, step) => name(states[step]!, playAt(step, move)),
    reason: (step, best, other) => reason(states[step]!, playAt(step, best), playAt(step, other)),
    habit: (step, best, played) => habit(playAt(step, best), playAt(step, played), states[step]!),
  };
}
