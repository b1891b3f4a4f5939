export { ParlourThrowSix } from '../games/throw-six/element.js';
export type { ParlourEventMap } from '../ui/events.js';
