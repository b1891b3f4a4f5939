/** The logic that needs tables, given the app's own. */
import { coachThrowSix as coach } from '../../../src/games/throw-six/logic/coach.js';
import { computerMove as move } from '../../../src/games/throw-six/logic/computer.js';
import { reviewThrowSix as review } from '../../../src/games/throw-six/logic/review.js';
import { tablesFor } from '../../../src/games/throw-six/solver/tables.js';

export const coachThrowSix = (state) => coach(state, tablesFor());
export const computerMove = (state) => move(state, tablesFor());
export const reviewThrowSix = (record, seat) => review(record, seat, tablesFor());
