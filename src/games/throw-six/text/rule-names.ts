import type { Saved } from '../../../core/game-logic.js';
import * as m from '../../../text/areas/throw-six-menu.js';
import { worded } from '../../../text/messages.js';
import { listed, number } from '../../../text/format.js';
import { savedName } from '../../../text/saved-names.js';
import { FIELDS, idOf, presetOf, PRESET_NAMES, PRESETS, type HouseRules, type Preset } from '../logic/house-rules.js';
import { usableRules } from '../logic/saved-rules.js';

export const PRESET_WORDS: Record<Preset, { label: string; hint: string }> = {
  classic: worded({ label: m.presetClassic, hint: m.presetClassicHint }),
  tavern: worded({ label: m.presetTavern, hint: m.presetTavernHint }),
  farkle: worded({ label: m.presetFarkle, hint: m.presetFarkleHint }),
  zilch: worded({ label: m.presetZilch, hint: m.presetZilchHint }),
  'ten-thousand': worded({ label: m.presetTenThousand, hint: m.presetTenThousandHint }),
};

/** To go inside a line. */
export const FIELD_NAMES: Record<keyof HouseRules, string> = worded({
  threeOnes: m.ruleThreeOnes,
  moreOfAKind: m.ruleMoreAlike,
  straight: m.ruleStraight,
  shortStraights: m.ruleShortStraights,
  threePairs: m.ruleThreePairs,
  fourAndPair: m.ruleFourAndPair,
  twoTriplets: m.ruleTwoTriplets,
  nothing: m.ruleNothing,
  allSix: m.ruleAllSix,
  opening: m.ruleOpening,
  minimum: m.ruleMinimum,
  lastRound: m.ruleLastRound,
  bustPenalty: m.ruleBustPenalty,
});

export const CHOICE_NAMES: Record<string, string> = worded({
  double: m.moreAlikeDouble,
  add: m.moreAlikeAdd,
  fixed: m.moreAlikeFixed,
  none: m.moreAlikeNone,
  bank: m.allSixStand,
  choose: m.allSixChoose,
  throw: m.allSixThrow,
  true: m.ruleOn,
  false: m.ruleOff,
  0: m.ruleOff,
});

/** By the nearest preset: "Farkle, but for three pairs (750) and last round (off)". */
export function describeRules(rules: HouseRules): string {
  const [nearest] = PRESET_NAMES.map((name) => ({
    name,
    fields: FIELDS.filter((field) => PRESETS[name][field] !== rules[field]),
  })).sort((a, b) => a.fields.length - b.fields.length);
  const changes = nearest!.fields.map((field) =>
    m.ruleChanged({
      rule: FIELD_NAMES[field],
      value: CHOICE_NAMES[String(rules[field])] ?? number(Number(rules[field])),
    }),
  );
  const { label } = PRESET_WORDS[nearest!.name];
  return changes.length > 0 ? m.presetWithChanges({ preset: label, changes: listed(changes) }) : label;
}

/** What the player calls these rules, or else what they are. */
export function nameRules(rules: HouseRules, saved: readonly Saved[]): string {
  const own = presetOf(rules) ? undefined : usableRules(saved).find((each) => idOf(each.rules) === idOf(rules));
  return own ? savedName(own) : describeRules(rules);
}
