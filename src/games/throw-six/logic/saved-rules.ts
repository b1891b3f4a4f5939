import type { Saved } from '../../../core/game-logic.js';
import { checkRules, type HouseRules } from './house-rules.js';

export interface NamedRules {
  name: string;
  rules: HouseRules;
}

export type SavedRules = Saved & NamedRules;

/** Those that this release can play. A later one may have saved others, which stay as they are. */
export function usableRules(saved: readonly Saved[]): SavedRules[] {
  return saved.flatMap((item) => {
    try {
      return { ...item, rules: checkRules('rules', (item as SavedRules).rules) };
    } catch {
      return [];
    }
  });
}
