import { html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/hangman.js';
import { helpKeys, helpSteps } from '../../../ui/widgets/help.js';
import { picture } from '../view/picture.js';

export function help(): TemplateResult {
  return html`${helpSteps([
      { picture: m.helpDashesPicture(), text: m.helpDashes() },
      { picture: picture('gentle', 6), text: m.helpMisses() },
      { picture: m.helpAccentsPicture(), text: m.helpAccents() },
    ])}
    <p>${m.helpWholeWord()}</p>
    <h3>${m.helpTrickyHeading()}</h3>
    <p>${m.helpTricky()}</p>
    ${helpKeys([
      [m.helpLetterKey(), m.helpLetterKeyDoes()],
      [m.helpArrowKeys(), m.helpArrowKeysDo()],
      [m.helpTabKey(), m.helpTabKeyDoes()],
    ])}`;
}
