// The least that a page made with Lit and the router can be.
import { Router } from '@vaadin/router';
import { html, LitElement } from 'lit';

class BareMenu extends LitElement {
  render() {
    return html`<h1>Menu</h1>
      <button>Play</button>`;
  }
}

customElements.define('bare-menu', BareMenu);
new Router(document.querySelector('main')).setRoutes([{ path: '(.*)', component: 'bare-menu' }]);
