import { refuse } from '../../core/check.js';
import type { OptionReader } from '../../ui/element/options.js';
import { checkRules, type GivenRules } from './logic/house-rules.js';

function parse(name: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return refuse(name, 'a preset’s name, or JSON such as {"opening": 500}', json);
  }
}

/** A preset's name stays a name. An object, or JSON of one, becomes every field of its rules. */
export const RULES: OptionReader<GivenRules> = {
  fallback: 'classic',
  read(name, raw) {
    if (typeof raw !== 'string') return checkRules(name, raw);
    const text = raw.trim();
    if (text.startsWith('{')) return checkRules(name, parse(name, text));
    const preset = text.toLowerCase() || 'classic';
    checkRules(name, preset);
    return preset as GivenRules;
  },
};
