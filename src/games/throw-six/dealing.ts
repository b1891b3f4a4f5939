/** Chooses the rules, seats and dice of an element's next game. */
import type { GameRecord } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import { nextStarter } from '../../core/seats.js';
import { seatsNamed } from '../../ui/element/options.js';
import type { ParlourThrowSix } from './element.js';
import { checkRules, recorded, rulesOf, type HouseRules } from './logic/house-rules.js';
import { checkSets, checkTakesLoaded, hasLoaded, type Sets } from './logic/loaded.js';
import { throwSixRules, type ThrowSixOptions } from './logic/rules.js';

/** The element's options that bear on a deal. */
type Choices = Pick<ParlourThrowSix, 'rules' | 'target' | 'opponent' | 'seats' | 'loaded'>;

type Report = (field: string, fault: unknown) => void;

/** A game that cannot take them is played with ordinary dice. */
function setsFor({ loaded }: Choices, rules: HouseRules, seats: number, report: Report): Sets | undefined {
  const sets = checkSets('loaded', loaded ?? {});
  if (!sets.some(hasLoaded)) return undefined;
  try {
    checkTakesLoaded('rules', rules, seats);
    return sets;
  } catch (fault) {
    return void report('loaded', fault);
  }
}

function seatNames({ seats, opponent }: Choices, hasPenalty: boolean, report: Report): string {
  const names = seats || `person ${opponent}`;
  if (!hasPenalty || !names.includes('perfect')) return names;
  report(seats ? 'seats' : 'opponent', 'perfect cannot play with a bustPenalty.');
  return names.replaceAll('perfect', 'steady');
}

export function dealGame(
  choices: Choices,
  seed: string,
  report: Report,
  rematchOf?: GameRecord<ThrowSixOptions>,
): GameRecord {
  const { rules, target } = rematchOf?.options ?? {
    rules: recorded(checkRules('rules', choices.rules)),
    target: choices.target,
  };
  const seats = rematchOf?.seats ?? seatsNamed(seatNames(choices, rulesOf(rules).bustPenalty > 0, report));
  const loaded = rematchOf ? rematchOf.options.loaded : setsFor(choices, rulesOf(rules), seats.length, report);
  return newRecord<ThrowSixOptions>(
    throwSixRules,
    seed,
    { rules, target, first: nextStarter(seats, rematchOf?.options), ...(loaded && { loaded }) },
    seats,
  );
}
