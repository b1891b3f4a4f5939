export { ParlourArcade, type ParlourEventMap } from '../screens/arcade.js';
