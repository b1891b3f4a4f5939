/** A score sheet for real dice, as it is stored. The format is in docs/data.md. */
import { checkList, checkOneOf, checkText, checkWhole, refuse } from '../../../../core/check.js';
import { checkRules, STEP, type HouseRules } from '../house-rules.js';
import { facesKept } from '../rules.js';
import { keepsOf } from '../scoring.js';

export const SHEET_VERSION = 1;
export const SHEET_LIMITS = { players: 12, name: 20, target: 1_000_000, turn: 100_000, steps: 5000 } as const;

/** Dice are written as their faces, such as `155234`. */
export type Step =
  | [kind: 'turn', seat: number, points: number]
  | [kind: 'keep' | 'bank' | 'bust', seat: number, thrown: string, kept: string]
  | [kind: 'change', step: number, points: number]
  | [kind: 'join', name: string]
  | [kind: 'away' | 'back' | 'leave', seat: number];

export interface Sheet {
  version: typeof SHEET_VERSION;
  startedAt: number;
  rules: HouseRules;
  target: number;
  /** Those who began, in their order. */
  players: string[];
  /** All that was entered, corrections too. */
  steps: Step[];
  /** How many of them count. The rest have been undone, and can be redone. */
  made: number;
}

export function withStep(sheet: Sheet, step: Step): Sheet {
  return { ...sheet, steps: [...sheet.steps.slice(0, sheet.made), step], made: sheet.made + 1 };
}

function checkName(field: string, value: unknown): string {
  const name = checkText(field, value, 10 * SHEET_LIMITS.name);
  return name.trim() ? name : refuse(field, 'a name', name);
}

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
  const version = checkOneOf('version', given.version, [SHEET_VERSION] as const);
  const rules = checkRules('rules', given.rules);
  const players = checkList('players', given.players, 2, SHEET_LIMITS.players).map((name) =>
    checkName('players', name),
  );
  let seats = players.length;
  const steps = checkList('steps', given.steps, 0, SHEET_LIMITS.steps).map((step, at): Step => {
    const field = `steps[${at}]`;
    const [name, first, second, third] = checkList(field, step, 2, 4);
    const kind = checkOneOf(field, name, [
      'turn',
      'keep',
      'bank',
      'bust',
      'change',
      'join',
      'away',
      'back',
      'leave',
    ] as const);
    const points = (): number => checkWhole(field, second, 0, SHEET_LIMITS.turn, STEP);
    if (kind === 'change') return [kind, checkWhole(field, first, 0, at - 1), points()];
    if (kind === 'join') {
      checkWhole('players', ++seats, 2, 2 * SHEET_LIMITS.players);
      return [kind, checkName(field, first)];
    }
    const seat = checkWhole(field, first, 0, seats - 1);
    if (kind === 'turn') return [kind, seat, points()];
    if (kind === 'away' || kind === 'back' || kind === 'leave') return [kind, seat];
    return [kind, seat, ...checkThrow(field, rules, kind === 'bust', second, third)];
  });
  return {
    version,
    startedAt: checkWhole('startedAt', given.startedAt, -8.64e15, 8.64e15),
    rules,
    target: checkWhole('target', given.target, STEP, SHEET_LIMITS.target, STEP),
    players,
    steps,
    made: checkWhole('made', given.made, 0, steps.length),
  };
}
