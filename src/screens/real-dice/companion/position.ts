/** Where a game that is played elsewhere has got to, and what each tap does to that. */
import { choiceBetween, type Choice } from '../../../games/throw-six/logic/advising/choice.js';
import { STEP } from '../../../games/throw-six/logic/house-rules.js';
import { facesOf, PLACES } from '../../../games/throw-six/logic/loaded.js';
import { SHEET_LIMITS } from '../../../games/throw-six/logic/pad/sheet.js';
import type { Play } from '../../../games/throw-six/logic/plays.js';
import type { Match } from '../../../games/throw-six/logic/solving/win-table.js';
import { afterTurn } from '../../../games/throw-six/logic/standings.js';
import * as m from '../../../text/areas/companion.js';
import { worded } from '../../../text/messages.js';
import { readNumber } from '../../../text/read-number.js';
import { pointsFault } from '../score-pad/typed.js';

const MOST_UNDONE = 200;
export const SCORE_LABELS = worded({ score: m.yourScoreLabel, other: m.theirScoreLabel });
export type Side = keyof typeof SCORE_LABELS;

/** Scores are as they were typed. */
export interface Position extends Record<Side, string> {
  /** In a row. */
  busts: number;
  inHand: number;
  /** The places in my set of the dice that are being thrown, and the faces that are known of them. */
  places: readonly number[];
  faces: readonly (number | null)[];
  /** The die whose face comes next, if it is not the first without one. */
  chosen?: number;
  /** What led here, if it was the end of a turn or the typing of a score. */
  after?: { stood: number } | { lost: number } | { typed: Side };
}

export type Change = (position: Position, match: Match) => Position;

const throwing = (places: readonly number[]): Pick<Position, 'places' | 'faces' | 'chosen' | 'after'> => ({
  places,
  faces: places.map(() => null),
  chosen: undefined,
  after: undefined,
});

export const NEW_GAME: Position = { score: '', other: '', busts: 0, inHand: 0, ...throwing(PLACES) };

/** The latest of the positions that Undo can go back through. A die that has been changed loses a face that it lacks. */
export function latestOf(trail: readonly Position[], { sets }: Match): Position {
  const last = trail.at(-1) ?? NEW_GAME;
  const faces = last.faces.map((face, at) => facesOf(sets[0][last.places[at]!]!).find((each) => each === face) ?? null);
  return { ...last, faces };
}

/** All the keys that type one score are undone together. */
export function withChange(trail: readonly Position[], change: Change, match: Match): readonly Position[] {
  const before = latestOf(trail, match);
  const next = change(before, match);
  if (JSON.stringify(next) === JSON.stringify(before)) return trail;
  const isStillTyping =
    next.after && 'typed' in next.after && JSON.stringify(next.after) === JSON.stringify(before.after);
  return [...(isStillTyping ? trail.slice(0, -1) : trail), next].slice(-MOST_UNDONE);
}

/** Among those being thrown. It is -1 once all have faces. */
export const nextDie = ({ faces, chosen }: Position): number => chosen ?? faces.indexOf(null);

export function scoreFault({ score, other }: Position, { rules, target }: Match): string {
  const [least, most] = [rules.bustPenalty > 0 ? -SHEET_LIMITS.turn : 0, target - STEP + SHEET_LIMITS.turn];
  return (
    pointsFault('yourScore', readNumber(score), least, most) ||
    pointsFault('theirScore', readNumber(other), least, most)
  );
}

/** Whose score has ended the game, as far as there is anything to advise. */
export function finisherOf({ score, other }: Position, { rules, target }: Match): Side | undefined {
  const [mine, theirs] = [readNumber(score), readNumber(other)];
  if (mine >= target && !(rules.lastRound && theirs > mine)) return 'score';
  return theirs >= target && (!rules.lastRound || mine >= target) ? 'other' : undefined;
}

/** Its scores must have no fault. */
export function choiceAt(
  { score, other, busts, inHand, places, faces }: Position,
  { rules, target, sets }: Match,
): Choice {
  const start = choiceBetween(rules, target, readNumber(score), readNumber(other));
  return {
    ...start,
    standings: { ...start.standings, bustRuns: [busts, 0] },
    inHand,
    dice: faces.filter((face) => face !== null),
    hand: { set: sets[0], places },
    theirs: sets[1],
  };
}

function endTurn(position: Position, match: Match, points: number): Position {
  const { scores, bustRuns } = afterTurn(match.rules, choiceAt(position, match).standings, 0, points);
  const after = points > 0 ? { stood: points } : { lost: position.inHand };
  return { ...position, score: String(scores[0] || ''), busts: bustRuns[0]!, inHand: 0, ...throwing(PLACES), after };
}

export const bust: Change = (position, match) => (scoreFault(position, match) ? position : endTurn(position, match, 0));

export const typeScore =
  (side: Side, text: string): Change =>
  (position) => ({ ...position, [side]: text, after: { typed: side } });

export const enterFace =
  (face: number): Change =>
  (position, { sets }) => {
    const at = nextDie(position);
    if (at < 0 || !facesOf(sets[0][position.places[at]!]!).includes(face)) return position;
    return { ...position, faces: position.faces.with(at, face), chosen: undefined, after: undefined };
  };

/** Its face is then asked for, again if it had one. */
export const chooseDie =
  (at: number): Change =>
  (position) =>
    at < position.faces.length
      ? { ...position, faces: position.faces.with(at, null), chosen: at, after: undefined }
      : position;

/** It is made only from the throw that it was advised for. */
export const makePlay =
  ({ keep, dice, loaded }: Play, from: Position): Change =>
  (position, match) => {
    if (JSON.stringify(position) !== JSON.stringify(from)) return position;
    const inHand = position.inHand + keep.points;
    if (dice === 0) return endTurn(position, match, inHand);
    return { ...position, inHand, ...throwing(loaded!.thrown) };
  };
