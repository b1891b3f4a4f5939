import { html, type TemplateResult } from 'lit';
import { helpKeys, helpSteps } from '../../../ui/widgets/help.js';
import { picture } from '../view/picture.js';

export function help(): TemplateResult {
  return html`${helpSteps([
      {
        picture: '_ O _ O',
        text: 'There is one dash for each letter. Guess a letter, and it appears wherever it is in the word.',
      },
      {
        picture: picture('gentle', 6),
        text: 'Each miss adds to the drawing, and the sixth loses. Relaxed play has no limit.',
      },
      {
        picture: 'E = É',
        text: 'A letter also finds its accented forms. Repeating a letter costs nothing. A clue is marked on your result.',
      },
    ])}
    <p>Sure of the word? Tap <b>Guess word</b>. A wrong guess is one miss.</p>
    <h3>The tricky computer</h3>
    <p>
      In this mode the computer keeps changing its word to avoid your guesses. Each new word must fit everything that it
      has shown, so you can corner it.
    </p>
    ${helpKeys([
      ['Any letter', 'Guess it'],
      ['Arrows', 'Move among the keys on screen'],
      ['Tab', 'Reach Clue, Quit and the rest'],
    ])}`;
}
