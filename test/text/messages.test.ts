import { expect } from 'chai';
import { html, render } from 'lit';
import { firstWeekday, longDate } from '../../src/text/dates.js';
import { listed, number } from '../../src/text/format.js';
import { inLanguage, inTurn, language, languageFor } from '../../src/text/language.js';
import { area, worded } from '../../src/text/messages.js';
import { named } from '../../src/text/names.js';
import { readNumber } from '../../src/text/read-number.js';

const spoken = (locale, work) => inLanguage(languageFor([locale]), work);

describe('A language', () => {
  it('is the first wanted that Parlour has, with its region, and otherwise English', () => {
    const localeOf = (...wanted) => languageFor(wanted).locale;
    expect([localeOf('ja', 'es-MX', 'fr'), localeOf('PT_br'), localeOf('de-'), localeOf('est', 'ar')]).to.eql([
      'es-MX',
      'pt-BR',
      'de',
      'ar',
    ]);
    expect([languageFor(['ja']).tag, languageFor(['']).tag, languageFor(['ar-EG']).dir]).to.eql(['en', 'en', 'rtl']);
  });

  it('gives numbers, dates, lists and the week their locale', () => {
    const all = () => [number(12_500), longDate('2025-03-09'), listed([1, 5]), firstWeekday()];
    expect(spoken('de-DE', all)).to.eql(['12.500', '9. März 2025', '1 und 5', 1]);
    expect(spoken('en-US', all)).to.eql(['12,500', 'March 9, 2025', '1 and 5', 7]);
    expect(spoken('ar-EG', all)).to.eql(['١٢٬٥٠٠', '٩ مارس ٢٠٢٥', '١ و٥', 6]);
  });

  it('reads typed digits of any script, and its own numbers', () => {
    expect(['١٬٥٠٠', '۱۵۰۰', '१५००', '１５００', '𝟙𝟝𝟘𝟘', '1’500'].map(readNumber)).to.eql(Array(6).fill(1500));
    for (const locale of ['ar-EG', 'ar', 'fr', 'de-CH'])
      expect(readNumber(spoken(locale, () => number(-12_500)))).to.equal(-12_500);
  });

  it('isolates every name where it runs from right to left', () => {
    expect([spoken('ar', () => named('ANN')), spoken('fr', () => named('ANN'))]).to.eql(['\u2068ANN\u2069', 'ANN']);
  });

  it('holds through work that waits, beside work in another', async () => {
    const tagAfterWaiting = (tag) => inTurn(languageFor([tag]), () => Promise.resolve().then(() => language().tag));
    expect(await Promise.all(['es', 'de', 'es', 'en-GB'].map(tagAfterWaiting))).to.eql(['es', 'de', 'es', 'en']);
  });
});

describe('A message', () => {
  const forms = Object.fromEntries(
    ['=7', 'zero', 'one', 'two', 'few', 'many', 'other'].map((form) => [form, [form, ' ', ['n']]]),
  );
  const [plain, counted, tagged, figures] = area('made-up', [
    'OK',
    [['n', forms]],
    [['b', { '': [['name']] }], ' ', ['link', { '': 'here' }]],
    '1 to 5, 2,500',
  ]);

  it('takes each of a language’s plural forms, and an exact one first', () => {
    expect(spoken('ar-MA', () => [0, 1, 2, 3, 7, 11, 100].map((n) => counted({ n })))).to.eql([
      'zero 0',
      'one 1',
      'two 2',
      'few 3',
      '=7 7',
      'many 11',
      'other 100',
    ]);
    expect(spoken('en-GB', () => counted({ n: 2000 }))).to.equal('other 2,000');
  });

  it('has the locale’s digits for those written in it', () => {
    expect(['ar-EG', 'ar-MA', 'de'].map((locale) => spoken(locale, figures))).to.eql([
      '١ to ٥, ٢٬٥٠٠',
      '1 to 5, 2,500',
      '1 to 5, 2,500',
    ]);
  });

  it('keeps an argument as text, inside its tags', () => {
    const box = document.createElement('p');
    render(tagged({ name: '<i>{x}</i>', link: (text) => html`<a>${text}</a>` }), box);
    expect([...box.children].map((child) => `${child.localName} ${child.textContent}`)).to.eql([
      'b <i>{x}</i>',
      'a here',
    ]);
  });

  it('is not said while a table is being made', () => {
    const fields = {
      get label() {
        throw new Error('read');
      },
    };
    expect(() => worded(fields)).not.to.throw();
  });

  it('reads as text in a table, whose other fields stay', () => {
    const run = () => 1;
    expect({ ...worded({ label: plain, run, id: 'x', none: undefined }) }).to.eql({
      label: 'OK',
      run,
      id: 'x',
      none: undefined,
    });
  });
});
