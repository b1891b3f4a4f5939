import './ladder-screen.js';
import './table-screen.js';
