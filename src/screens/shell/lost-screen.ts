import type { TemplateResult } from 'lit';
import { define } from '../../ui/define.js';
import { emptyPage } from './empty.js';
import { PageScreen } from './page-screen.js';

export class LostScreen extends PageScreen {
  get heading(): string {
    return 'Page not found';
  }

  protected renderPage(): TemplateResult {
    const sentence = 'Parlour has no page at this address, which may be mistyped or cut short.';
    return emptyPage('twenty-three', sentence, this.link({ screen: 'title' }, 'button primary', 'All games'));
  }
}

define('parlour-lost-screen', LostScreen);
