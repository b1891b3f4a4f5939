import type { TemplateResult } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import { rulesField } from '../../../games/throw-six/fields.js';
import { select } from '../../../ui/widgets/fields.js';

export const RULES_GONE = 'The rules that were chosen have been deleted. Choose others.';

/** A choice that has been deleted shows as that, and never as other rules. */
export function rulesSelect(saved: readonly Saved[], chosen: string, choose: (rules: string) => void): TemplateResult {
  const { options } = rulesField(saved);
  const isGone = !options.some(({ value }) => value === chosen);
  return select('Rules', isGone ? [{ value: chosen, label: 'Deleted rules' }, ...options] : options, chosen, choose);
}
