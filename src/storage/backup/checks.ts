import { isDailyDate, isDate } from '../../core/calendar.js';
import { checkList, checkObject, checkOneOf, checkText, checkTime, checkWhole, refuse } from '../../core/check.js';
import { codedOf, type FaultCode } from '../../core/fault.js';
import { MAX_PLAYER_NAME, MAX_NAME_LENGTH, MAX_PLAYER_ID, type Saved, type SavedKind } from '../../core/game-logic.js';
import { areInitials } from '../../core/initials.js';
import { checkRecord } from '../../core/check-record.js';
import { isNewerRecord, MAX_SEATS } from '../../core/record.js';
import { replayed } from '../../core/rules.js';
import { ALL_LOGIC, logicFor } from '../../games/logic.js';
import { derivedFrom } from '../derived.js';
import { DETAILS } from '../players/details.js';
import type { Player } from '../players/player.js';
import { checkRival } from '../rival.js';
import { slotFor } from '../slots.js';
import { withRivals, type StoredGame } from '../stored-game.js';

function checkSetup(value: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(checkObject('setup', value)).map(([name, text]) => [name, checkText(`setup.${name}`, text, 1000)]),
  );
}

/** Whether only a later release can check a backup's game. */
export function isNewerGame(value: unknown): boolean {
  return isNewerRecord((value as Partial<StoredGame> | null)?.record);
}

/** A game from a backup, checked by replay, with its results worked out afresh. */
export function checkGame(value: unknown): StoredGame {
  const given = checkObject('game', value);
  const { rules, scoring } = logicFor(checkRecord(given.record));
  const played = replayed(rules, given.record);
  const { record } = played;
  const ownSeat = given.ownSeat === undefined ? undefined : checkOneOf('ownSeat', given.ownSeat, [0, 1]);
  const { untouched, ...derived } = derivedFrom(scoring, played, ownSeat);
  const game: StoredGame = {
    id: checkText('id', given.id, 100),
    startedAt: checkTime('startedAt', given.startedAt),
    day: isDate(given.day) ? given.day : refuse('day', 'a date', given.day),
    ...derived,
    ...(ownSeat !== undefined && { ownSeat }),
  };
  if (game.results.length === 0) refuse('seats', 'a list with a person in it', record.seats);
  if (given.daily !== undefined)
    game.daily = isDailyDate(given.daily) ? given.daily : refuse('daily', 'a date', given.daily);
  if (given.players !== undefined)
    game.players = checkList('players', given.players, 1, MAX_SEATS).map((id) =>
      checkText('players', id, MAX_PLAYER_ID),
    );
  for (const count of ['told', 'putAway'] as const)
    if (given[count] !== undefined) game[count] = checkWhole(count, given[count], 0, Infinity);
  if (given.setup !== undefined) game.setup = checkSetup(given.setup);
  if (given.endedAt === undefined && !played.states.at(-1)!.over)
    Object.assign(game, { table: slotFor(game), untouched });
  else game.endedAt = checkTime('endedAt', given.endedAt);
  const rivals = [given.rival ?? [], checkList('moreRivals', given.moreRivals ?? [], 0, Infinity)].flat();
  return withRivals(
    game,
    rivals.map((rival) => checkRival(rules, rival, checkObject('rival', rival).seat)),
  );
}

export function checkSaved(kind: SavedKind, value: unknown): Saved {
  const given = checkObject('item', value);
  const checkOwnFields = ALL_LOGIC.flatMap((logic) => logic.checkSaved?.[kind] ?? [])[0]!;
  const checkLine = (line: unknown, least: number): string[] =>
    checkList('earlier', line, least, Infinity).map((step) => checkText('earlier', step, 100));
  const earlier = checkLine(given.earlier ?? [], 0);
  const pasts = checkList('pasts', given.pasts ?? [], 0, Infinity).map((past) => checkLine(past, 1));
  return {
    id: checkText('id', given.id, 100),
    name: checkText('name', given.name, MAX_NAME_LENGTH),
    ...checkOwnFields(given),
    editedAt: checkTime('editedAt', given.editedAt),
    ...(earlier.length > 0 && { earlier }),
    ...(pasts.length > 0 && { pasts }),
  };
}

export function checkPlayer(value: unknown): Player {
  const { id, initials, name, token, into, removed, madeAt, edits } = checkObject('player', value);
  const text = (field: string, given: unknown, most: number): string => (given ? checkText(field, given, most) : '');
  const counts = Object.entries(checkObject('edits', edits)).filter(([detail]) =>
    DETAILS.some((each) => each === detail),
  );
  return {
    id: checkText('id', id, MAX_PLAYER_ID),
    initials:
      typeof initials === 'string' && areInitials(initials)
        ? initials
        : refuse('initials', 'three upper-case letters', initials),
    // The limit is in characters, and some take two units.
    name: text('name', name, 2 * MAX_PLAYER_NAME),
    token: text('token', token, 40),
    into: text('into', into, MAX_PLAYER_ID),
    removed: checkOneOf('removed', removed, [true, false]),
    madeAt: checkTime('madeAt', madeAt),
    edits: Object.fromEntries(counts.map(([detail, count]) => [detail, checkWhole('edits', count, 1, 1e9)])),
  };
}

/** Why one item of a backup was left out. `number` counts from 1. */
export interface Fault {
  kind: 'games' | 'players' | SavedKind;
  number: number;
  code?: FaultCode;
  /** In English, until `previewImport` has worded it. */
  reason: string;
}

/** The items that pass, and a fault for each that does not. `first` numbers the first item. */
export function sift<T>(
  kind: Fault['kind'],
  items: readonly unknown[],
  check: (item: unknown) => T,
  first = 1,
): { good: T[]; bad: Fault[] } {
  const bad: Fault[] = [];
  const good = items.flatMap((item, at) => {
    try {
      return [check(item)];
    } catch (error) {
      const { code, message } = codedOf(error);
      bad.push({ kind, number: first + at, code, reason: message });
      return [];
    }
  });
  return { good, bad };
}
