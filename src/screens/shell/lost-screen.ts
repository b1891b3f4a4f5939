import { html, type TemplateResult } from 'lit';
import { cardOf } from '../../games/catalogue.js';
import { define } from '../../ui/define.js';
import { PageScreen } from './page-screen.js';

export class LostScreen extends PageScreen {
  get heading(): string {
    return 'Page not found';
  }

  protected renderPage(): TemplateResult {
    return html`<p>Parlour has no page at this address. It may be mistyped or cut short. The games are this way:</p>
      ${this.shell.games.map((game) => this.link({ screen: 'menu', game }, 'button', cardOf(game).name))}
      ${this.link({ screen: 'title' }, 'button primary', 'All games')}`;
  }
}

define('parlour-lost-screen', LostScreen);
