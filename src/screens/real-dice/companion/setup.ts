/** The game that the coach is asked about: its rules, its target and each side's dice. */
import { html, type TemplateResult } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import { readBag, type BagDie } from '../../../games/throw-six/bag/bag.js';
import { readSet, setField } from '../../../games/throw-six/bag/set-field.js';
import { whyNoLoaded, rulesNamed } from '../../../games/throw-six/fields.js';
import { hasLoaded, ruleAgainstLoaded, type Sets } from '../../../games/throw-six/logic/loaded.js';
import type { Match } from '../../../games/throw-six/logic/solving/win-table.js';
import { looksFor } from '../../../games/throw-six/view/looks.js';
import type { Store } from '../../../storage/store.js';
import { textBox } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/companion.js';
import * as pad from '../../../text/areas/score-pad.js';
import { readNumber } from '../../../text/read-number.js';
import { choicesKey } from '../../shell/settings.js';
import { localDigits } from '../local-digits.js';
import { rulesSelect } from '../score-pad/rules-choice.js';
import { targetFault } from '../score-pad/typed.js';

export const SETUP_KEY = choicesKey('ask');
/** Kingdom Come's usual game. */
const USUAL = { rules: 'tavern', target: '4000', mine: '', theirs: '' };

export interface Setup {
  /** As they were chosen or typed. */
  choices: typeof USUAL;
  saved: Saved[];
  bag: BagDie[];
  sets: Sets;
  /** Unless there is a fault. */
  match?: Match;
  fault: string;
}

export async function readSetup(store: Store): Promise<Setup> {
  const [stored, saved, bag] = await Promise.all([store.setting(SETUP_KEY), store.saved('rules'), readBag(store)]);
  const texts = Object.entries(stored ?? {}).filter(([, text]) => typeof text === 'string');
  const choices = { ...USUAL, ...Object.fromEntries(texts) };
  const [rules, target] = [rulesNamed(choices.rules, saved), readNumber(choices.target)];
  const sets: Sets = [readSet(choices.mine), readSet(choices.theirs)];
  const fault = !rules
    ? pad.rulesGone()
    : sets.some(hasLoaded) && ruleAgainstLoaded(rules)
      ? whyNoLoaded()
      : targetFault(target);
  return { choices, saved, bag, sets, fault, match: fault ? undefined : { rules: rules!, target, sets } };
}

export function rulesAndTarget({ choices, saved }: Setup, store: Store): TemplateResult {
  const choose = (change: object): void => void store.changeFields(SETUP_KEY, change);
  return html`<div class="pair">
    ${rulesSelect(saved, choices.rules, (rules) => choose({ rules }))}
    ${textBox(pad.targetLabel(), localDigits(choices.target), (target) => choose({ target }), { mode: 'numeric' })}
  </div>`;
}

export function setFields({ sets, bag }: Setup, store: Store): TemplateResult[] {
  const lookOf = looksFor(sets);
  return Object.entries({ mine: m.yourDiceLabel(), theirs: m.theirDiceLabel() }).map(([side, label], at) =>
    setField({
      label,
      set: sets[at]!,
      bag,
      lookOf,
      choose: (set) => void store.changeFields(SETUP_KEY, { [side]: set }),
    }),
  );
}
