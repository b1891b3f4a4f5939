import type { TemplateResult } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import { rulesField } from '../../../games/throw-six/fields.js';
import { select } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/score-pad.js';

/** A choice that has been deleted shows as that, and never as other rules. */
export function rulesSelect(saved: readonly Saved[], chosen: string, choose: (rules: string) => void): TemplateResult {
  const { options } = rulesField(saved);
  const isGone = !options.some(({ value }) => value === chosen);
  return select(
    m.rulesLabel(),
    isGone ? [{ value: chosen, label: m.deletedRulesOption() }, ...options] : options,
    chosen,
    choose,
  );
}
