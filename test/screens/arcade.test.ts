import { expect } from 'chai';
import '../../src/screens/arcade.js';
import { hostPage, inside } from '../embed/page.js';

/** The screen on show, once it is this one and has been drawn. */
async function screenOf(arcade, name) {
  while (!inside(arcade, `parlour-${name}-screen`)) await new Promise(requestAnimationFrame);
  const screen = inside(arcade, `parlour-${name}-screen`);
  await screen.updateComplete;
  return screen;
}

describe('<parlour-arcade>', () => {
  const page = hostPage();

  it('offers the games named, in their order, and goes straight to the menu of a single one', async () => {
    const arcade = await page.add('<parlour-arcade storage="offer" games="Hangman, throw-six"></parlour-arcade>');
    const cards = [...(await screenOf(arcade, 'title')).shadowRoot.querySelectorAll('li b')];
    expect(cards.map((card) => card.textContent)).to.eql(['Hangman', 'Throw Six']);
    arcade.games = ['twenty-three'];
    expect(inside(await screenOf(arcade, 'menu'), 'h1').textContent).to.contain('Three to Twenty-Three');
    expect(page.faults()).to.eql([]);
  });

  it('has the games and their record in its bar, and nothing that needs the site', async () => {
    const arcade = await page.add('<parlour-arcade storage="bar"></parlour-arcade>');
    const { shadowRoot } = await screenOf(arcade, 'title');
    expect([...shadowRoot.querySelectorAll('.part')].map((part) => part.textContent.trim())).to.eql(['Games', 'You']);
    expect(shadowRoot.querySelector('.today')).to.equal(null);
  });

  it('changes its look without leaving the screen', async () => {
    const arcade = await page.add('<parlour-arcade storage="look"></parlour-arcade>');
    inside(await screenOf(arcade, 'title'), 'li button').click();
    const menu = await screenOf(arcade, 'menu');
    await Object.assign(arcade, { theme: 'dark', colours: 'paper: rgb(1, 2, 3)' }).updateComplete;
    await menu.updateComplete;
    expect(getComputedStyle(inside(menu, '.frame'))).to.include({
      colorScheme: 'dark',
      backgroundColor: 'rgb(1, 2, 3)',
    });
    expect(menu.isConnected).to.equal(true);
  });
});
