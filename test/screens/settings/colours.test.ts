import { expect } from 'chai';
import { CATALOGUE } from '../../../src/games/catalogue.js';
import { DICE_COLOURS, FELTS } from '../../../src/screens/shell/settings.js';

/** `sheen` is how much white a highlight lays over the colour. */
function luminance(hex: string, sheen = 0) {
  const channels = hex.match(/\w\w/g).map((pair) => (parseInt(pair, 16) / 255) * (1 - sheen) + sheen);
  const [red, green, blue] = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

// axe cannot judge text on a gradient, so these are worked out at each gradient's lightest point.
describe('Colours', () => {
  it('keep cream text readable on every table and backdrop', () => {
    for (const colour of [...Object.values(FELTS), ...CATALOGUE.map(({ accent }) => accent)]) {
      expect(contrast(luminance('#fff8e7'), luminance(colour, 0.13)), colour).to.be.at.least(4.5);
    }
  });

  it('keep pips clear on every die', () => {
    for (const [body, pip] of Object.values(DICE_COLOURS))
      expect(contrast(luminance(body), luminance(pip)), body).to.be.at.least(4.5);
  });
});
