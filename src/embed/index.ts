export type { GameRecord } from '../core/record.js';
export type { ParlourEventMap } from '../ui/events.js';
export { ParlourArcade } from './arcade.js';
export { ParlourHangman } from './hangman.js';
export { ParlourThrowSix } from './throw-six.js';
export { ParlourTwentyThree } from './twenty-three.js';
