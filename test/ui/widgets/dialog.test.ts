import { expect } from 'chai';
import { html, render } from 'lit';
import { afterPaint } from '../../../src/ui/after-paint.js';
import { dialog } from '../../../src/ui/widgets/dialog.js';
import { hostPage } from '../../embed/page.js';

describe('a dialog', () => {
  const page = hostPage();
  const opener = () => page.box.querySelector('button');
  const show = async (heading?) =>
    render(html`<button>Open</button>${heading && dialog({ heading, body: '', close() {} })}`, page.box);

  for (const [pace, wait] of Object.entries({ 'within one frame': () => {}, 'frame by frame': afterPaint })) {
    for (const headings of [['One'], ['One', 'Two'], ['One', 'Two', 'Three']]) {
      it(`gives the page and the focus back after ${headings.length} in a row, ${pace}`, async () => {
        await show();
        opener().focus();
        for (const heading of headings) {
          await show(heading);
          await wait();
          expect(document.activeElement.textContent).to.equal(heading);
          expect(page.box.querySelectorAll('dialog')).to.have.length(1);
        }
        await show();
        await afterPaint();
        expect(opener().inert).to.equal(false);
        expect(document.activeElement === opener()).to.equal(true);
      });
    }
  }

  it('shuts off what it covers, also when it follows another', async () => {
    for (const heading of ['One', 'Two']) {
      await show(heading);
      await afterPaint();
      expect(opener().inert).to.equal(true);
    }
  });
});
