/** Reads the element's own options. */
import { checkObject, refuse } from '../../core/check.js';
import type { OptionReader } from '../../ui/element/options.js';
import { checkRules, type GivenRules } from './logic/house-rules.js';
import { checkSets, type GivenSets } from './logic/loaded.js';

function parse(name: string, json: string, expected: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return refuse(name, expected, json);
  }
}

/** A preset's name stays a name. An object, or JSON of one, becomes every field of its rules. */
export const RULES: OptionReader<GivenRules> = {
  fallback: 'classic',
  read(name, raw) {
    if (typeof raw !== 'string') return checkRules(name, raw);
    const text = raw.trim();
    if (text.startsWith('{'))
      return checkRules(name, parse(name, text, 'a preset’s name, or JSON such as {"opening": 500}'));
    const preset = text.toLowerCase() || 'classic';
    checkRules(name, preset);
    return preset as GivenRules;
  },
};

/** An object with `mine` or `theirs` or both, or JSON of one. */
export const LOADED: OptionReader<GivenSets | undefined> = {
  fallback: undefined,
  read(name, raw) {
    if (typeof raw === 'string' && !raw.trim()) return undefined;
    const expected = 'JSON with six dice in "mine" or "theirs"';
    const given = checkObject(name, typeof raw === 'string' ? parse(name, raw, expected) : raw);
    if (Object.keys(given).some((side) => side !== 'mine' && side !== 'theirs')) refuse(name, expected, given);
    const [mine, theirs] = checkSets(name, given);
    return { mine, theirs };
  },
};
