import type { TemplateResult } from 'lit';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/shell.js';
import { define } from '../../ui/define.js';
import { emptyPage } from './empty.js';
import { PageScreen } from './page-screen.js';

export class LostScreen extends PageScreen {
  get heading(): string {
    return m.lostHeading();
  }

  protected renderPage(): TemplateResult {
    return emptyPage(
      'twenty-three',
      m.lostExplanation(),
      this.link({ screen: 'title' }, 'button primary', buttons.allGames()),
    );
  }
}

define('parlour-lost-screen', LostScreen);
