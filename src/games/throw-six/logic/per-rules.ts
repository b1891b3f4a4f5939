import { idOf, type HouseRules } from './house-rules.js';
import { Recent } from './recent.js';

const RECENT = 4;

/**
 * Makes something once for each rule set. It lives as long as an object with those rules does, and for the last few
 * rule sets a little longer, since programs and screens pass new objects with the same fields.
 */
export function perRules<T>(make: (rules: HouseRules) => T): (rules: HouseRules) => T {
  const byObject = new WeakMap<HouseRules, T>();
  const recent = new Recent<T>(RECENT);
  return (rules) => {
    const known = byObject.get(rules);
    if (known !== undefined) return known;
    const id = idOf(rules);
    return byObject.set(rules, recent.keep(id, recent.get(id) ?? make(rules))).get(rules)!;
  };
}
