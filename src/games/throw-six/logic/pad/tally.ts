/** Folds a score sheet by the rules of the game. */
import type { HouseRules } from '../house-rules.js';
import { facesKept } from '../plays.js';
import { DICE, pointsFor } from '../scoring.js';
import { isThrow, type Sheet, type Step } from './sheet.js';
import { afterTurn, leastFor, penaltyFor, startingStandings, winnerOf, type Standings } from '../standings.js';

/** One turn on the sheet. */
export interface Line {
  /** The step that ended it, by which it is changed. */
  step: number;
  seat: number;
  round: number;
  /** As entered. 0 is a bust. */
  points: number;
  penalty: number;
  /** The seat's score after it. */
  total: number;
  /** The least that it could bank. */
  least: number;
  /** Why it does not count, since an earlier turn was changed: it is `short` of that least, or `late` for the game. */
  fault?: 'short' | 'late';
}

export interface Tally {
  rules: HouseRules;
  /** Someone who `cameLate` joined after the end, as a change to an earlier turn can make it. */
  players: { name: string; id?: string; presence: 'here' | 'away' | 'left'; cameLate?: true }[];
  standings: Standings;
  lines: Line[];
  winner?: number;
  /** The game is over only because someone who was owed a turn has gone. It goes on if they come back. */
  mayReopen?: boolean;
  /** The seat to play. */
  turn: number;
  /** Of a turn that is being entered throw by throw: the points so far, and how many dice are thrown next. */
  inHand: number;
  toThrow: number;
  /** The turn of someone who went during it. It is theirs again if they come back before the next player begins. */
  setAside?: Pick<Tally, 'turn' | 'inHand' | 'toThrow'>;
}

const FRESH_TURN = { inHand: 0, toThrow: DICE };

function seatsHere({ players }: Tally): number[] {
  return players.flatMap(({ presence }, seat) => (presence === 'here' ? [seat] : []));
}

/** The first seat, from this one on, that is here and has not had its last turn. */
function seatFrom(tally: Tally, first: number): number {
  const waiting = seatsHere(tally).filter((seat) => !tally.standings.finish?.done.includes(seat));
  return waiting.find((seat) => seat >= first) ?? waiting[0] ?? 0;
}

/** With null for `points` the turn has been taken out, and so is still to be played if it was the last. */
function endTurn(tally: Tally, step: number, seat: number, points: number | null): void {
  if (points === null) return void Object.assign(tally, FRESH_TURN);
  const { rules, standings, lines } = tally;
  const least = leastFor(rules, standings, seat);
  const isLate = tally.winner !== undefined || standings.finish?.done.includes(seat);
  const fault = isLate ? 'late' : points > 0 && points < least ? 'short' : undefined;
  const penalty = points === 0 && !fault ? penaltyFor(rules, standings, seat) : 0;
  if (!fault) tally.standings = afterTurn(rules, standings, seat, points);
  // It uses up the turn, but is no bust.
  if (fault === 'short') tally.standings = { ...standings, finish: afterTurn(rules, standings, seat, 0).finish };
  const before = lines.at(-1);
  const round = (before?.round ?? 0) + (before && seat > before.seat ? 0 : 1);
  lines.push({
    step,
    seat,
    round,
    points,
    penalty,
    total: tally.standings.scores[seat]!,
    least,
    ...(fault && { fault }),
  });
  Object.assign(tally, FRESH_TURN, { turn: seatFrom(tally, seat + 1) });
}

/** A missed turn leaves alone whichever one is under way. */
function putIn(tally: Tally, step: number, seat: number, points: number | null): void {
  const { turn, inHand, toThrow } = tally;
  endTurn(tally, step, seat, points);
  if ((seat !== turn || inHand > 0) && seatFrom(tally, turn) === turn) Object.assign(tally, { turn, inHand, toThrow });
}

function join(tally: Tally, name: string, id?: string): void {
  tally.players.push({
    name,
    ...(id && { id }),
    presence: 'here',
    ...(tally.winner !== undefined && { cameLate: true }),
  });
}

function setPresence(tally: Tally, seat: number, presence: Tally['players'][number]['presence']): void {
  const { turn, inHand, toThrow, setAside, mayReopen } = tally;
  tally.players[seat]!.presence = presence;
  if (mayReopen) tally.winner = undefined;
  if (presence === 'here' && setAside?.turn === seat) Object.assign(tally, setAside, { setAside: undefined });
  else if (seatFrom(tally, turn) !== turn)
    Object.assign(tally, FRESH_TURN, { turn: seatFrom(tally, turn), setAside: setAside ?? { turn, inHand, toThrow } });
  if (tally.winner !== undefined) return;
  tally.mayReopen = winnerOf(tally.rules, tally.standings, seatsHere(tally)) !== undefined;
}

function take(tally: Tally, step: Step, at: number, changedTo?: number | null): void {
  const or = (entered: number): number | null => (changedTo === undefined ? entered : changedTo);
  if (step[0] === 'turn' || isThrow(step)) {
    // Earlier releases gave no turn back, so their sheets go on after a return with another seat, or with all six dice.
    const isAfresh = step[1] !== tally.turn || (isThrow(step) && step[2].length > tally.toThrow);
    if (isAfresh) Object.assign(tally, FRESH_TURN, { turn: step[1] });
    tally.setAside = tally.mayReopen = undefined;
  }
  switch (step[0]) {
    case 'turn':
      return endTurn(tally, at, step[1], or(step[2]));
    case 'bust':
      return endTurn(tally, at, step[1], or(0));
    case 'bank':
    case 'keep':
      tally.inHand += pointsFor(tally.rules, facesKept(step[3]))!;
      tally.toThrow = step[2].length - step[3].length || DICE;
      return step[0] === 'bank' ? endTurn(tally, at, step[1], or(tally.inHand)) : undefined;
    case 'join':
      return join(tally, step[1], step[2]);
    case 'add':
      return putIn(tally, at, step[2], or(step[3]));
    case 'swap':
      return void Object.assign(tally.players[step[1]]!, { name: step[2], id: step[3] });
    case 'away':
    case 'back':
    case 'leave':
      return setPresence(tally, step[1], ({ away: 'away', back: 'here', leave: 'left' } as const)[step[0]]);
  }
}

/** The numbers of the steps in the order of play, with each missed turn before the turn that it names. */
function inOrder(steps: readonly Step[]): number[] {
  const order: number[] = [];
  for (const [at, [kind, before]] of steps.entries())
    order.splice(kind === 'add' && before < at ? order.indexOf(before) : at, 0, at);
  return order;
}

/** A change of the target holds from the start, like any other correction. */
export function tallyOf({ rules, target, players, ids, steps, made }: Sheet): Tally {
  const counted = steps.slice(0, made);
  const changes = new Map<number, number | null>();
  let seats = players.length;
  for (const step of counted) {
    if (step[0] === 'change' || step[0] === 'drop') changes.set(step[1], step[2] ?? null);
    if (step[0] === 'target') target = step[1];
    if (step[0] === 'join') seats++;
  }
  const tally: Tally = {
    rules,
    players: [],
    standings: startingStandings(target, seats),
    lines: [],
    turn: 0,
    ...FRESH_TURN,
  };
  players.forEach((name, seat) => join(tally, name, ids?.[seat]));
  for (const at of inOrder(counted)) {
    take(tally, counted[at]!, at, changes.get(at));
    tally.winner ??= winnerOf(rules, tally.standings, seatsHere(tally));
  }
  return tally;
}

/** The step that puts a missed turn into a round. `made` is how many steps the sheet has. */
export function missedTurn({ lines }: Tally, made: number, round: number, seat: number, points: number): Step {
  const next = lines.find((line) => line.round > round || (line.round === round && line.seat > seat));
  return ['add', next?.step ?? made, seat, points];
}
