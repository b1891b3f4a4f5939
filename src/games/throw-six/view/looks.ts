/** How each kind of loaded die is told from the others: by the shape of its pips, and by its colour too. */
import * as m from '../../../text/areas/throw-six.js';
import { worded, type Message } from '../../../text/messages.js';
import { groupBy } from '../../../core/group-by.js';
import type { Look } from '../../../ui/widgets/die.js';
import { PIPS } from '../../../ui/widgets/emblem.js';
import { isLoaded, kindOf, type DiceSet, type Die } from '../logic/loaded.js';
import { WILD } from '../logic/scoring.js';

/** A jester's cap. */
const WILD_FACE =
  'M27 70Q27 46 13 42Q31 32 41 52Q42 32 50 21Q58 32 59 52Q69 32 87 42Q73 46 73 70zM26 74h48v9H26z' +
  'M6 49a6 6 0 1 0 0-.1zM82 49a6 6 0 1 0 0-.1zM44 14a6 6 0 1 0 0-.1z';
const [DARK, LIGHT] = ['#241a12', '#fff8e7'];

type Style = [name: Message, pip: string, body: string, ink: string];

/** Enough for two sets with no kind in common. A pip is drawn from its centre. */
const STYLES: Style[] = [
  [m.lookStar, 'm0-13 4 8.5 9 1-6.5 6.5 1.5 9-8-4.5-8 4.5 1.5-9-6.5-6.5 9-1z', '#f2b233', DARK],
  [m.lookSquare, 'm-9-9h18v18h-18z', '#27508f', LIGHT],
  [m.lookTriangle, 'm0-11 12 20h-24z', '#b62b35', LIGHT],
  [m.lookRing, 'm-11 0a11 11 0 1 0 0-.1zm6 0a5 5 0 1 1 0 .1z', '#a9d6f7', DARK],
  [m.lookDiamond, 'm0-12 11 12-11 12-11-12z', '#26221f', LIGHT],
  [m.lookCross, 'm-3.5-11h7v7.5h7.5v7h-7.5v7.5h-7v-7.5h-7.5v-7h7.5z', '#9fe0b5', DARK],
  [m.lookHeart, 'm0 11-10-11a5.5 5.5 0 1 1 10-5.5 5.5 5.5 0 1 1 10 5.5z', '#f7b9d0', DARK],
  [m.lookMoon, 'm7-9a11 11 0 1 0 2 16 9 9 0 0 1-2-16z', '#5b3591', LIGHT],
  [m.lookBar, 'm-12-4.5h24v9h-24z', '#f08a4b', DARK],
  [m.lookHourglass, 'm-10-10h20l-7 10 7 10h-20l7-10z', '#7a4a22', LIGHT],
  [m.lookArch, 'm-10 10v-10a10 10 0 0 1 20 0v10h-6v-9a4 4 0 0 0-8 0v9z', '#c9cdd2', DARK],
  [m.lookArrow, 'm0-11 12 12-5 5-7-7-7 7-5-5z', '#0f6c74', LIGHT],
];

function lookIn([name, pip, body, ink]: Style, knownAs?: string): Look {
  const faces = PIPS.map((pips, face) => (face === WILD ? WILD_FACE : pips.replaceAll('h0', pip)));
  return worded({ name, knownAs, faces, body, ink });
}

/** Whatever colour the player has chosen, since a loaded die may have that too. */
const IVORY = lookIn([m.lookOrdinary, 'm-9 0a9 9 0 1 0 0-.1z', '#fbf4e2', '#2b2118']);

/** There is none where all the dice are ordinary. */
export type LookOf = (die: Die) => Look | undefined;

/** A kind looks the same in both sets. */
export function looksFor(sets: readonly DiceSet[] = [], nameOf?: (die: Die) => string): LookOf {
  const kinds = [...groupBy(sets.flat().filter(isLoaded), kindOf)];
  const looks = new Map(kinds.map(([kind, [die]], at) => [kind, lookIn(STYLES[at]!, nameOf?.(die!))]));
  return (die) => looks.get(kindOf(die)) ?? (looks.size > 0 ? IVORY : undefined);
}
