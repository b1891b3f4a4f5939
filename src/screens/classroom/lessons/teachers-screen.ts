import { css, html, type TemplateResult } from 'lit';
import { picture } from '../../../games/hangman/view/picture.js';
import { define } from '../../../ui/define.js';
import { helpSteps, helpStyles } from '../../../ui/widgets/help.js';
import { icon } from '../../../ui/widgets/parts.js';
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
    return 'Guide for teachers';
  }

  protected renderPage(): TemplateResult {
    return html`<p>Run a whole lesson with no accounts. Parlour sends no child’s name or result anywhere.</p>
      ${helpSteps([
        {
          picture: icon(LIST),
          text: 'Make a list. Type or paste your words, with clues if you like, or open a file. Under Results, add your class once: a name and a pasted register.',
        },
        {
          picture: icon(CODE),
          text: 'Tap Use in class. Choose whether pupils guess letters, spell each word or do both. Then Give it out: on the board, as a link, or on paper.',
        },
        {
          picture: picture('gentle', 6),
          text: 'Each pupil scans the code, taps or types their name, and plays. Anyone who stops can continue later, on a shared tablet too.',
        },
        {
          picture: icon(SEND),
          text: 'At the end, Hand in shows their code. Once you have scanned it, they tap Next pupil.',
        },
        {
          picture: icon(GRID),
          text: 'In Results, tap Scan and take one code after another. See who is still to hand in, what was hard, and under All weeks how each pupil is getting on.',
        },
        {
          picture: icon(BOARD),
          text: 'With one screen for everybody, choose Teams. Two to six take turns, and you can correct their scores.',
        },
      ])}
      <p>
        Install Parlour on the device that keeps your results, and export a backup now and then. A browser tab may erase
        them.
      </p>
      <p class="soft">This is for practice, not for tests: a determined pupil can read the list or forge a result.</p>`;
  }
}

define('parlour-teachers-screen', TeachersScreen);
