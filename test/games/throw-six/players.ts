/** The logic that needs tables, given the app's own. */
import { coachThrowSix as coach } from '../../../src/games/throw-six/logic/advising/coach.js';
import { computerMove as move } from '../../../src/games/throw-six/logic/advising/computer.js';
import { reviewThrowSix as review } from '../../../src/games/throw-six/logic/advising/review.js';
import { winTablesFor } from '../../../src/games/throw-six/solver/win-tables.js';

export const coachThrowSix = (state) => coach(state, winTablesFor());
export const computerMove = (state) => move(state, winTablesFor());
export const reviewThrowSix = (record, seat) => review(record, seat, winTablesFor());
