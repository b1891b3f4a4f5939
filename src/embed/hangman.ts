export { ParlourHangman } from '../games/hangman/element.js';
export type { ParlourEventMap } from '../ui/events.js';
