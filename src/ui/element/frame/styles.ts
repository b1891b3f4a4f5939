import { baseStyles } from '../../styles/base.js';
import { gameStyles } from '../../styles/game.js';
import { frameStyles } from '../../styles/theme.js';
import { dialogStyles } from '../../widgets/dialog.js';
import { helpStyles } from '../../widgets/help.js';
import { tooltipStyles } from '../../widgets/tooltip.js';
import { resultStyles } from './result.js';

/** What every game element draws with. */
export const elementStyles = [
  frameStyles,
  baseStyles,
  gameStyles,
  dialogStyles,
  helpStyles,
  resultStyles,
  tooltipStyles,
];
