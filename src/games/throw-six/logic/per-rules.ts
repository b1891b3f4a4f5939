import { idOf, type HouseRules } from './house-rules.js';

const RECENT = 4;

/**
 * Makes something once for each rule set. It lives as long as an object with those rules does, and for the last few
 * rule sets a little longer, since programs and screens pass new objects with the same fields.
 */
export function perRules<T>(make: (rules: HouseRules) => T): (rules: HouseRules) => T {
  const byObject = new WeakMap<HouseRules, T>();
  const recent = new Map<string, T>();
  return (rules) => {
    let made = byObject.get(rules);
    if (made !== undefined) return made;
    const id = idOf(rules);
    made = recent.get(id) ?? make(rules);
    recent.delete(id);
    recent.set(id, made);
    if (recent.size > RECENT) recent.delete(recent.keys().next().value!);
    byObject.set(rules, made);
    return made;
  };
}
