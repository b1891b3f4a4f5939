import type { RuleSet } from './rules.js';
import { readTable } from './table-text.js';
import type { WinTable } from './win-table.js';

// Modules, not fetched data: import() also works from another origin under a strict content security policy.
const SOURCES: Record<RuleSet, () => Promise<{ default: string[] }>> = {
  classic: () => import('./tables/classic.js'),
  tavern: () => import('./tables/tavern.js'),
};

const loaded: Partial<Record<RuleSet, WinTable>> = {};

export async function loadTable(rules: RuleSet): Promise<WinTable> {
  return (loaded[rules] ??= readTable((await SOURCES[rules]()).default));
}
