import type { GameLogic } from '../../../core/game-logic.js';
import { checkRules } from './house-rules.js';
import { checkSheet } from './pad/sheet.js';
import { throwSixScoring } from './results.js';
import { throwSixRules, type ThrowSixState } from './rules.js';

export const logic: GameLogic<ThrowSixState> = {
  rules: throwSixRules,
  scoring: throwSixScoring,
  csvColumns: ['score', 'turns', 'margin', 'bestTurn', 'busts'],
  checkSaved: { rules: ({ rules }) => ({ rules: checkRules('rules', rules) }), sheets: checkSheet },
};
