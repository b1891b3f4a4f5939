import './ask-screen.js';
import './dice-screen.js';
