/** A score sheet for real dice, as it is stored. The format is in docs/data.md. */
import { checkList, checkOneOf, checkText, checkWhole, refuse } from '../../../../core/check.js';
import { MAX_PLAYER_ID } from '../../../../core/game-logic.js';
import { checkRules, STEP, type HouseRules } from '../house-rules.js';
import { facesKept } from '../plays.js';
import { keepsOf } from '../scoring.js';

export const SHEET_VERSION = 2;
export const SHEET_LIMITS = { players: 12, target: 1_000_000, turn: 100_000, steps: 5000 } as const;

/** Dice are written as their faces, such as `155234`. */
type Throw = [kind: 'keep' | 'bank' | 'bust', seat: number, thrown: string, kept: string];

/** A correction names a turn by the step that ended it. An `add` with its own number for `before` comes last. */
export type Step =
  | Throw
  | [kind: 'turn', seat: number, points: number]
  | [kind: 'change', step: number, points: number]
  | [kind: 'drop', step: number]
  | [kind: 'add', before: number, seat: number, points: number]
  | [kind: 'target', points: number]
  | [kind: 'join', name: string, id?: string]
  | [kind: 'swap', seat: number, name: string, id: string]
  | [kind: 'away' | 'back' | 'leave', seat: number];

const KINDS = [
  'turn',
  'keep',
  'bank',
  'bust',
  'change',
  'drop',
  'add',
  'target',
  'join',
  'swap',
  'away',
  'back',
  'leave',
] as const;

export const isThrow = (step?: Step): step is Throw => ['keep', 'bank', 'bust'].includes(step?.[0] ?? '');

export interface Sheet {
  /** One of version 1 stays so until it is played on, since a merge compares contents. */
  version: 1 | typeof SHEET_VERSION;
  startedAt: number;
  rules: HouseRules;
  target: number;
  /** The names of those who began, in their order. */
  players: string[];
  /** Their ids. A sheet that was begun in version 1 goes by the names. */
  ids?: string[];
  /** All that was entered, corrections too. */
  steps: Step[];
  /** How many of them count. The rest have been undone, and can be redone. */
  made: number;
}

export function withStep(sheet: Sheet, step: Step): Sheet {
  return { ...sheet, version: SHEET_VERSION, steps: [...sheet.steps.slice(0, sheet.made), step], made: sheet.made + 1 };
}

function checkName(field: string, value: unknown): string {
  const name = checkText(field, value, 200);
  return name.trim() ? name : refuse(field, 'a name', name);
}

const checkId = (field: string, value: unknown): string => checkText(field, value, MAX_PLAYER_ID);
const checkTarget = (field: string, value: unknown): number =>
  checkWhole(field, value, STEP, SHEET_LIMITS.target, STEP);

function checkThrow(
  field: string,
  rules: HouseRules,
  isBust: boolean,
  thrown: unknown,
  kept: unknown,
): [string, string] {
  if (typeof thrown !== 'string' || !/^[1-6]{1,6}$/.test(thrown)) refuse(field, 'one to six faces', thrown);
  const keeps = keepsOf(rules, facesKept(thrown)).map(({ faces }) => faces.join(''));
  if (isBust !== (keeps.length === 0)) refuse(field, isBust ? 'a bust' : 'a throw that scores', thrown);
  return [thrown, checkOneOf(field, kept, isBust ? [''] : keeps)];
}

/** Only the form is checked. A turn that the rules forbid is no damage, since a correction can make one. */
export function checkSheet(given: Record<string, unknown>): Sheet {
  const version = checkOneOf('version', given.version, [1, SHEET_VERSION] as const);
  const rules = checkRules('rules', given.rules);
  const players = checkList('players', given.players, 2, SHEET_LIMITS.players).map((name) =>
    checkName('players', name),
  );
  let seats = players.length;
  const steps = checkList('steps', given.steps, 0, SHEET_LIMITS.steps).map((step, at): Step => {
    const field = `steps[${at}]`;
    const [name, first, second, third] = checkList(field, step, 2, 4);
    const kind = checkOneOf(field, name, KINDS);
    const points = (given: unknown): number => checkWhole(field, given, 0, SHEET_LIMITS.turn, STEP);
    const seatIn = (given: unknown): number => checkWhole(field, given, 0, seats - 1);
    if (kind === 'change') return [kind, checkWhole(field, first, 0, at - 1), points(second)];
    if (kind === 'drop') return [kind, checkWhole(field, first, 0, at - 1)];
    if (kind === 'add') return [kind, checkWhole(field, first, 0, at), seatIn(second), points(third)];
    if (kind === 'target') return [kind, checkTarget(field, first)];
    if (kind === 'join') {
      checkWhole('players', ++seats, 2, 2 * SHEET_LIMITS.players);
      return second === undefined
        ? [kind, checkName(field, first)]
        : [kind, checkName(field, first), checkId(field, second)];
    }
    const seat = seatIn(first);
    if (kind === 'turn') return [kind, seat, points(second)];
    if (kind === 'swap') return [kind, seat, checkName(field, second), checkId(field, third)];
    if (kind === 'away' || kind === 'back' || kind === 'leave') return [kind, seat];
    return [kind, seat, ...checkThrow(field, rules, kind === 'bust', second, third)];
  });
  return {
    version,
    startedAt: checkWhole('startedAt', given.startedAt, -8.64e15, 8.64e15),
    rules,
    target: checkTarget('target', given.target),
    players,
    ...(given.ids !== undefined && {
      ids: checkList('ids', given.ids, players.length, players.length).map((id) => checkId('ids', id)),
    }),
    steps,
    made: checkWhole('made', given.made, 0, steps.length),
  };
}
