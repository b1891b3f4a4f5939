import type { Saved } from '../../core/game-logic.js';
import { MAX_SEATS, type Level } from '../../core/record.js';
import * as m from '../../text/areas/throw-six-menu.js';
import { number } from '../../text/format.js';
import { nameKey } from '../../text/names.js';
import { savedName } from '../../text/saved-names.js';
import { COACH_FIELD, FRIEND, friendOption } from '../by-link.js';
import type { Choices, Field } from '../fields.js';
import type { Setup } from '../game.js';
import { regularOption } from '../regulars/choice.js';
import { FIELDS, presetOf, PRESET_NAMES, PRESETS, type HouseRules, type Preset } from './logic/house-rules.js';
import { bagAmong } from './bag/bag.js';
import { withName } from './bag/names.js';
import { readSet, setField, writeSet } from './bag/set-field.js';
import { hasLoaded, ORDINARY_SET, ruleAgainstLoaded, type Die, type Sets } from './logic/loaded.js';
import { looksFor } from './view/looks.js';
import { levelsFor, TARGET_CHOICES } from './logic/rules.js';
import { usableRules } from './logic/saved-rules.js';
import { describeRules, PRESET_WORDS } from './text/rule-names.js';

/** Who takes each seat after the first, until someone else is chosen. */
const SITTERS: Level[] = ['steady', 'easy', 'stubborn', 'timid', 'chaser'];

/** The first seat is always the player's. */
function otherSeats({ players }: Choices): string[] {
  const names = ['opponent', 'seat3', 'seat4', 'seat5', 'seat6'];
  return names.slice(0, Math.min(Number(players) || 2, MAX_SEATS) - 1);
}

const SAVED = 'saved/';

/** The value of the `rules` field that stands for a saved set. */
export const choiceOf = ({ id }: Pick<Saved, 'id'>): string => SAVED + id;

/** Nothing when the choice stands for a set that has been deleted. */
export function rulesNamed(choice: string | undefined, saved: readonly Saved[]): HouseRules | undefined {
  if (PRESET_NAMES.includes(choice as Preset)) return PRESETS[choice as Preset];
  return usableRules(saved).find((each) => choiceOf(each) === choice)?.rules;
}

export const rulesChosen = ({ rules }: Choices, saved: readonly Saved[]): HouseRules =>
  rulesNamed(rules, saved) ?? PRESETS.classic;

export const isPresetName = (name: string): boolean =>
  PRESET_NAMES.some((preset) => nameKey(PRESET_WORDS[preset].label) === nameKey(name));

export function rulesField(saved: readonly Saved[]): Field {
  const own = usableRules(saved).map((each) => ({
    value: choiceOf(each),
    label: isPresetName(each.name) ? m.ownRulesName({ name: savedName(each) }) : savedName(each),
    hint: `${describeRules(each.rules)}.`,
  }));
  const presets = PRESET_NAMES.map((value) => ({ value, ...PRESET_WORDS[value] }));
  return { name: 'rules', label: m.rulesField(), fallback: 'classic', control: 'cards', options: [...own, ...presets] };
}

/** Saved rules are changed where they are, and a preset is the start of new ones. */
export function editing({ rules = 'classic' }: Choices): { label: string; detail: string } {
  const detail = rules.startsWith(SAVED) ? `edit/${rules.slice(SAVED.length)}` : `edit/new/${rules}`;
  return { label: m.changeRules(), detail };
}

/** Rules with an opening or a last round are usually played to 10,000. */
export const usualTarget = ({ opening, lastRound }: HouseRules): number => (opening > 0 || lastRound ? 10_000 : 5000);

/** Each side's until others are chosen: two dice that favour 1s and 5s, one with a wild, and three ordinary ones. */
const FIRST_SET = writeSet([
  ...Array<Die>(2).fill(withName([4, 1, 4, 1, 4, 1], 'Odd die')),
  withName([0, 1, 1, 1, 1, 1, 1], 'Devil’s head die'),
  ...ORDINARY_SET.slice(3),
]);

export const whyNoLoaded = m.noLoadedRules;

/** Nothing when both are ordinary. */
export function setsChosen({ dice, mine = FIRST_SET, theirs = FIRST_SET }: Choices): Sets | undefined {
  const sets: Sets = [readSet(mine), readSet(theirs)];
  return dice === 'loaded' && sets.some(hasLoaded) ? sets : undefined;
}

function diceFields(choices: Choices, saved: readonly Saved[]): Field[] {
  const whyNot =
    otherSeats(choices).length > 1
      ? m.noLoadedSeats()
      : ruleAgainstLoaded(rulesChosen(choices, saved)) && whyNoLoaded();
  const loaded = { value: 'loaded', label: m.diceLoaded(), hint: m.diceLoadedHint() };
  const options = [{ value: 'ordinary', label: m.diceOrdinary(), hint: whyNot }, ...(whyNot ? [] : [loaded])];
  const [bag, lookOf] = [bagAmong(saved), looksFor(setsChosen(choices))];
  const sides: Record<string, string> =
    whyNot || choices.dice !== 'loaded' ? {} : { mine: m.yourDiceField(), theirs: m.theirDiceField() };
  return [
    { name: 'dice', label: m.diceField(), fallback: 'ordinary', options },
    ...Object.entries(sides).map(([name, label]): Field => ({
      ...{ name, label, fallback: FIRST_SET, options: [] },
      draw: (chosen, choose) => setField({ label, set: readSet(chosen), bag, lookOf, choose }),
    })),
  ];
}

/** A game by link remembers a target of its own, which starts short. */
function targetFields(rules: HouseRules, isByLink: boolean): Field[] {
  const options = TARGET_CHOICES.map((target) => ({ value: String(target), label: number(target) }));
  const note = m.linkTargetNote();
  return isByLink
    ? [{ name: 'linkTarget', label: m.targetField(), fallback: '2000', options, note }, COACH_FIELD]
    : [{ name: 'target', label: m.targetField(), fallback: String(usualTarget(rules)), options }];
}

export const targetChosen = ({ target, linkTarget }: Choices): string => (linkTarget ?? target)!;

export function fields(choices: Choices, saved: readonly Saved[]): Field[] {
  const [rules, others] = [rulesChosen(choices, saved), otherSeats(choices)];
  return [
    {
      name: 'players',
      label: m.seatsField(),
      fallback: '2',
      options: [...'23456'].map((value) => ({ value, label: number(Number(value)) })),
    },
    ...others.map((name, at) => ({
      name,
      label: others.length > 1 ? m.seatField({ seat: at + 2 }) : m.opponentField(),
      fallback: SITTERS[at]!,
      isOpponent: others.length === 1,
      onMenu: ['easy', 'steady', 'perfect', 'person', FRIEND],
      options: [
        ...levelsFor(rules, others.length + 1).map((level) => regularOption(level, 'throwSix')),
        {
          value: 'person',
          label: others.length === 1 ? m.opponentPerson() : m.seatPerson(),
          hint: m.personHint(),
        },
        ...(others.length === 1 ? [friendOption(m.byLinkHint())] : []),
      ],
    })),
    ...targetFields(rules, others.length === 1 && choices.opponent === FRIEND),
    ...diceFields(choices, saved),
    // Last, since its cards fill a small screen.
    rulesField(saved),
  ];
}

export function setup(choices: Choices, saved: readonly Saved[]): Setup {
  const rules = rulesChosen(choices, saved);
  const differences = FIELDS.filter((field) => rules[field] !== PRESETS.classic[field]).map((field) => [
    field,
    rules[field],
  ]);
  const sets = setsChosen(choices);
  return {
    ...(sets && { loaded: JSON.stringify({ mine: sets[0], theirs: sets[1] }) }),
    rules: presetOf(rules) ?? JSON.stringify(Object.fromEntries(differences)),
    ...(choices.coach && { coach: choices.coach }),
    target: targetChosen(choices),
    seats: ['person', ...otherSeats(choices).map((name) => choices[name])].join(' '),
  };
}
