import { css, html, type TemplateResult } from 'lit';
import { picture } from '../../../games/hangman/view/picture.js';
import { define } from '../../../ui/define.js';
import { helpSteps, helpStyles } from '../../../ui/widgets/help.js';
import { icon } from '../../../ui/widgets/icons.js';
import * as m from '../../../text/areas/teaching.js';
import { LessonPage } from './lesson-page.js';

const LIST = 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h4';
const CODE = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M20 20h.01M7 7h.01M17 7h.01M7 17h.01';
const SEND = 'M3 11l18-7-7 17-3-7zM11 14L21 4';
const GRID = 'M3 5h18v14H3zM3 10h18M9 5v14M11 15l1.5 1.5L15 13M17 13.5l2 3M19 13.5l-2 3';
const BOARD = 'M3 4h18v12H3zM8 21l2-5M16 21l-2-5M6 12h2.5M10.75 12h2.5M15.5 12H18';

/** The guide for teachers, in short. docs/teachers.md has it with pictures of the screens. */
export class TeachersScreen extends LessonPage {
  static override styles = [
    LessonPage.styles,
    helpStyles,
    css`
      .help-picture .icon {
        width: 2.2em;
        height: 2.2em;
        stroke-width: 1.4;
      }
    `,
  ];

  get heading(): string {
    return m.guideHeading();
  }

  protected renderPage(): TemplateResult {
    return html`<p>${m.guideIntro()}</p>
      ${helpSteps([
        {
          picture: icon(LIST),
          text: m.guideMakeList(),
        },
        {
          picture: icon(CODE),
          text: m.guideGiveOut(),
        },
        {
          picture: picture('gentle', 6),
          text: m.guidePlay(),
        },
        {
          picture: icon(SEND),
          text: m.guideHandIn(),
        },
        {
          picture: icon(GRID),
          text: m.guideResults(),
        },
        {
          picture: icon(BOARD),
          text: m.guideTeams(),
        },
      ])}
      <p>${m.guideInstall()}</p>
      <p class="soft">${m.guideNotForTests()}</p>`;
  }
}

define('parlour-teachers-screen', TeachersScreen);
