import './classes/pupils-screen.js';
import './lessons/class-screen.js';
import './lessons/print-screen.js';
import './lessons/teachers-screen.js';
import './lessons/teams-screen.js';
import './results/results-screen.js';
