import './class-screen.js';
import './results-screen.js';
import './teachers-screen.js';
import './teams-screen.js';
