import { expect } from 'chai';
import '../../src/embed/index.js';
import { eventually, Found } from '../screens/found.js';
import { hostPage } from './page.js';

const said = async (tag, area, key) => (await (await fetch(`/src/text/messages/${tag}/${area}.json`)).json())[key];
const within = (element) =>
  new Found(
    element.localName,
    () => [element],
    () => {},
  );
const frameOf = (element) => element.shadowRoot.querySelector('.frame');

describe('An element’s language', () => {
  const page = hostPage();

  it('is its own lang or the nearest above, through a shadow root too, and otherwise English', async () => {
    page.box.lang = 'de-AT';
    const root = page.box.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    const inner = root.appendChild(document.createElement('parlour-twenty-three'));
    const [arabic, other] = [
      await page.add('<parlour-twenty-three lang="ar"></parlour-twenty-three>'),
      await page.add('<parlour-twenty-three lang="ja"></parlour-twenty-three>'),
    ];
    await inner.updateComplete;
    expect([inner, arabic].map(frameOf).map(({ lang, dir }) => `${lang} ${dir}`)).to.eql(['de-AT ltr', 'ar rtl']);
    await within(inner)
      .button(await said('de', 'table', 'howToPlay'))
      .shown();
    await within(other).button('How to play').shown();
  });

  it('stays apart from its neighbour’s, in the live region and the coach too', async () => {
    const markup = (lang) => `<parlour-throw-six lang="${lang}" coach opponent="person" seed="a"></parlour-throw-six>`;
    const both = await Promise.all(['ar', 'en'].map((lang) => page.add(markup(lang))));
    for (const element of both) element.play('throw');
    const [arabic, english] = await Promise.all(
      both.map(async (element) => {
        await within(element).css('.coach p').counts(2);
        await within(element).css('.coach button').enabled();
        return [await within(element).css('[aria-live]').read(), await within(element).css('.coach').read()];
      }),
    );
    for (const text of arabic)
      expect(text)
        .to.match(/\p{Script=Arabic}/u)
        .and.not.match(/[a-z]/i);
    for (const text of english)
      expect(text)
        .to.match(/[a-z]/)
        .and.not.match(/\p{Script=Arabic}/u);
  });

  it('follows a change, and keeps its game', async () => {
    const element = await page.add('<parlour-twenty-three></parlour-twenty-three>');
    element.play('1');
    const { record } = element;
    page.box.lang = 'fr';
    await within(element)
      .button(await said('fr', 'table', 'howToPlay'))
      .shown();
    expect(element.record).to.eql(record);
  });

  it('differs between two arcades, and follows a change in one', async () => {
    const markup = (lang) => `<parlour-arcade lang="${lang}" storage="${crypto.randomUUID()}"></parlour-arcade>`;
    const [one, two] = await Promise.all(['es', 'en'].map((lang) => page.add(markup(lang))));
    await within(one)
      .text(await said('es', 'home', 'hangmanTagline'))
      .shown();
    await within(two).text('Find the hidden word').shown();
    two.lang = 'ar';
    await within(two)
      .text(await said('ar', 'home', 'hangmanTagline'))
      .shown();
    await eventually(() =>
      expect([one, two].map((each) => within(each).css('.frame').all()[0].dir)).to.eql(['ltr', 'rtl']),
    );
  });
});
