import './by-link-screen.js';
import './turn-screen.js';
