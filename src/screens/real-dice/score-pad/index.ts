import './score-pad-screen.js';
import './sheet-screen.js';
