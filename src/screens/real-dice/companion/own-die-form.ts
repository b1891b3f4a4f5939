import { html } from 'lit';
import { BAG_KEY, MAX_DIE_NAME } from '../../../games/throw-six/bag/bag.js';
import { FACES_AND_WILD, faultIn, kindOf, MAX_WEIGHT, type Die } from '../../../games/throw-six/logic/loaded.js';
import { WILD } from '../../../games/throw-six/logic/scoring.js';
import { oddsOf } from '../../../games/throw-six/text/dice-names.js';
import { drawn } from '../../../ui/drawn.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { textBox } from '../../../ui/widgets/fields.js';
import { readNumber } from '../../../text/read-number.js';
import type { Screen } from '../../shell/screen.js';

const FAULTS = {
  tooFewFaces: 'A die must be able to show at least three faces.',
  neverScores: 'A die must be able to show a 1 or a 5, or a game might never end.',
};

function faultOf(die: Die): string {
  if (!die.every((weight) => weight >= 0 && weight <= MAX_WEIGHT))
    return `Each weight must be a whole number from 0 to ${MAX_WEIGHT}.`;
  const fault = faultIn(die);
  return fault ? FAULTS[fault] : '';
}

/** Adds a die with any weights to the bag. */
export class OwnDieForm {
  @drawn private name = '';
  @drawn private weights = FACES_AND_WILD.map((face): string => (face === WILD ? '0' : '1'));
  @drawn private isNameMissing = false;

  constructor(readonly host: Screen) {}

  get #die(): Die {
    return this.weights.map(readNumber);
  }

  #add = (): void => {
    const [name, weights] = [this.name.trim(), this.#die];
    this.isNameMissing = !name;
    if (!name || faultOf(weights)) return;
    // The same die, added on two devices, is one die after a merge.
    void this.host.store.changeFields(BAG_KEY, { [`own/${kindOf(weights)}/${name}`]: { name, weights, count: 1 } });
    this.host.closeDialog();
  };

  render = (): unknown => {
    const fault = faultOf(this.#die);
    const weight = (face: number, at: number): unknown =>
      textBox(
        face === WILD ? 'Wild' : String(face),
        this.weights[at],
        (text) => (this.weights = this.weights.with(at, text)),
        {
          ...{ mode: 'numeric', most: 4, selectsAll: true, onEnter: this.#add },
          spokenLabel: face === WILD ? 'Weight of the wild' : `Weight of ${face}`,
        },
      );
    const body = html`${textBox('Name', this.name, (name) => (this.name = name), { most: MAX_DIE_NAME, onEnter: this.#add })}
      <p class="soft">
        Give each face a whole number as its weight. Twice the weight comes up twice as often, so rounded percentages
        will do.
      </p>
      <div class="weights">${FACES_AND_WILD.map(weight)}</div>
      <p class="soft">${fault ? '' : oddsOf(this.#die)}</p>
      <p class="fault" role="alert">
        ${fault || (this.isNameMissing && !this.name.trim() ? 'Give the die a name.' : '')}
      </p>`;
    const actions = [
      { label: 'Cancel', run: this.host.closeDialog },
      { label: 'Add', run: this.#add, primary: true },
    ];
    return dialog({ heading: 'Add a die', body, close: this.host.closeDialog, actions, focus: 'input', wide: true });
  };
}
