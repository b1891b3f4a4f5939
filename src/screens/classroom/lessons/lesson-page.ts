import { css, type CSSResultGroup } from 'lit';
import { PageScreen } from '../../shell/page-screen.js';
import { shareStyles } from '../../shell/share.js';
import type { Place } from '../../shell/shell.js';
import { printStyles } from './print-styles.js';

/** What the pages of a lesson share: Hangman's colour, and Word lists as the way back. */
export abstract class LessonPage extends PageScreen {
  static override styles: CSSResultGroup = [
    PageScreen.styles,
    shareStyles,
    printStyles,
    css`
      :host {
        --game-accent: #61397a;
      }
      h1,
      h2 {
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected override get parent(): Place {
    return { screen: 'lists' };
  }
}
