import { expect } from 'chai';
import '../../src/games/throw-six/element.js';
import { hostPage } from './page.js';

const ORDINARY = Array(6).fill([1, 1, 1, 1, 1, 1]);
const ODD = Array(6).fill([4, 1, 4, 1, 4, 1]);

describe('The loaded option', () => {
  const page = hostPage();

  it('is an attribute and a property, and a side that is left out is ordinary', async () => {
    const game = await page.add(`<parlour-throw-six loaded='${JSON.stringify({ theirs: ODD })}'></parlour-throw-six>`);
    expect(game.record.options.loaded).to.eql([ORDINARY, ODD]);
    game.loaded = { mine: ODD };
    const { seed, options } = game.record;
    expect(options.loaded).to.eql([ODD, ORDINARY]);
    game.loaded = { mine: structuredClone(ODD) };
    expect(game.record.seed).to.equal(seed);
    game.loaded = { mine: ORDINARY };
    expect([game.record.version, 'loaded' in game.record.options]).to.eql([1, false]);
  });

  it('names its fault, and the game goes on with ordinary dice', async () => {
    for (const [options, message] of [
      [{ loaded: 'odd' }, 'loaded must be JSON with six dice'],
      [{ loaded: { my: ODD } }, 'loaded must be JSON with six dice'],
      [{ loaded: { mine: ODD.with(5, [0, 1, 1, 1, 0, 1]) } }, 'loaded.mine[5] must be a die that can show a 1 or a 5'],
      [{ loaded: { mine: ODD }, rules: 'zilch' }, 'rules.lastRound must be false with loaded dice'],
      [{ loaded: { mine: ODD }, seats: 'person easy easy' }, 'seats must be two with loaded dice'],
    ]) {
      const [game, errors] = [await page.add('<parlour-throw-six></parlour-throw-six>'), []];
      game.addEventListener('parlour-error', ({ detail }) => errors.push(`${detail.field}: ${detail.message}`));
      await Object.assign(game, options).updateComplete;
      expect(errors.join()).to.contain(`loaded: ${message}`);
      expect(game.record.options).not.to.have.property('loaded');
    }
  });
});
