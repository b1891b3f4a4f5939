/** Between the dice that are picked on the table and the plays that keep them. */
import { rulesOf } from './house-rules.js';
import { kindOf } from './loaded.js';
import { facesAt, pickFaces, type Picked } from './picking.js';
import type { Hand, Play, Then } from './plays.js';
import { handOf, playsOf, type ThrowSixState } from './rules.js';
import { pointsFor } from './scoring.js';

export function keptBy({ dice, hand }: { dice: readonly number[]; hand?: Hand }, { keep, loaded }: Play): Picked {
  return loaded?.kept.map((place) => hand!.places.indexOf(place)) ?? pickFaces(dice, keep.faces);
}

/** The dice that a legal move keeps. */
export function pickOf(state: ThrowSixState, move: string): Picked {
  const play = playsOf(state).find((each) => each.move === move);
  return play ? keptBy({ dice: state.dice, hand: handOf(state) }, play) : [];
}

/** The plays that keep these dice, or others that are just like them. */
export function playsWith(state: ThrowSixState, picked: Picked): Play[] {
  const hand = handOf(state);
  const name = (places: Picked): string =>
    places
      .map((at) => `${state.dice[at]} ${hand ? kindOf(hand.set[hand.places[at]!]!) : ''}`)
      .sort()
      .join();
  const wanted = name(picked);
  return playsOf(state).filter(
    (play) => play.keep.faces.length === picked.length && name(keptBy({ dice: state.dice, hand }, play)) === wanted,
  );
}

/** What standing and throwing would do with these dice, where they are allowed. */
export function openPlays(state: ThrowSixState, picked: Picked): Partial<Record<Then, Play>> {
  return Object.fromEntries(playsWith(state, picked).map((play) => [play.then, play]));
}

/** The turn's points, with the dice now picked. */
export function turnPoints({ rules, inHand, dice }: ThrowSixState, picked: Picked): number {
  return inHand + (pointsFor(rulesOf(rules), facesAt(dice, picked)) ?? 0);
}
