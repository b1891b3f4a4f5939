export type { GameRecord } from '../core/record.js';
export type { ParlourEventMap } from '../ui/element/events.js';
export { ParlourArcade } from '../screens/arcade.js';
export { ParlourHangman } from '../games/hangman/element.js';
export { ParlourThrowSix } from '../games/throw-six/element.js';
export { ParlourTwentyThree } from '../games/twenty-three/element.js';
