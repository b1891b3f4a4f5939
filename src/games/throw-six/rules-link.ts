import { checkText } from '../../core/check.js';
import { MAX_NAME_LENGTH } from '../../core/game-logic.js';
import { LinkError, packLink, unpackLink } from '../../formats/link.js';
import * as m from '../../text/areas/throw-six-menu.js';
import { faultInWords } from '../../text/faults.js';
import { checkRules } from './logic/house-rules.js';
import type { NamedRules } from './logic/saved-rules.js';

export function packRules({ name, rules }: NamedRules): Promise<string> {
  return packLink(['rules', name, rules]);
}

/** Rejects with a message for the player. */
export async function unpackRules(text: string): Promise<NamedRules> {
  const value = await unpackLink(text);
  if (!Array.isArray(value) || value[0] !== 'rules') throw new LinkError('other');
  try {
    return { name: checkText('name', value[1], MAX_NAME_LENGTH), rules: checkRules('rules', value[2]) };
  } catch (cause) {
    throw new Error(m.linkRulesUnplayable({ fault: faultInWords(cause) }), { cause });
  }
}
