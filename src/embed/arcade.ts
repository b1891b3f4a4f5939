export { ParlourArcade, type ParlourEventMap } from '../screens/arcade/arcade.js';
