import type { GameLogic } from '../../../core/game-logic.js';
import { twentyThreeScoring } from './results.js';
import { twentyThreeRules, type TwentyThreeState } from './rules.js';

export const logic: GameLogic<TwentyThreeState> = {
  rules: twentyThreeRules,
  scoring: twentyThreeScoring,
  csvColumns: ['score', 'total', 'rounds', 'dice'],
};
