export { ParlourTwentyThree } from '../games/twenty-three/element.js';
export type { ParlourEventMap } from '../ui/events.js';
