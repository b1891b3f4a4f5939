import { html } from 'lit';
import { BAG_KEY, MAX_DIE_NAME } from '../../../games/throw-six/bag/bag.js';
import { FACES_AND_WILD, faultIn, kindOf, MAX_WEIGHT, type Die } from '../../../games/throw-six/logic/loaded.js';
import { WILD } from '../../../games/throw-six/logic/scoring.js';
import { oddsOf } from '../../../games/throw-six/text/dice-names.js';
import { drawn } from '../../../ui/drawn.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { textBox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/companion.js';
import { number } from '../../../text/format.js';
import { readNumber } from '../../../text/read-number.js';
import type { Screen } from '../../shell/screen.js';

function faultOf(die: Die): string {
  if (!die.every((weight) => weight >= 0 && weight <= MAX_WEIGHT))
    return m.weightOutOfRange({ least: 0, most: MAX_WEIGHT });
  const fault = faultIn(die);
  return fault ? { tooFewFaces: m.tooFewFaces(), neverScores: m.neverScores({ one: 1, five: 5 }) }[fault] : '';
}

/** Adds a die with any weights to the bag. */
export class OwnDieForm {
  @drawn private name = '';
  @drawn private weights = FACES_AND_WILD.map((face): string => number(face === WILD ? 0 : 1));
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
        face === WILD ? m.wildFaceLabel() : number(face),
        this.weights[at],
        (text) => (this.weights = this.weights.with(at, text)),
        {
          ...{ mode: 'numeric', most: 4, selectsAll: true, onEnter: this.#add },
          spokenLabel: face === WILD ? m.wildWeightLabel() : m.faceWeightLabel({ face }),
        },
      );
    const body = html`${textBox(buttons.name(), this.name, (name) => (this.name = name), { most: MAX_DIE_NAME, onEnter: this.#add })}
      <p class="soft">${m.weightsHint()}</p>
      <div class="weights">${FACES_AND_WILD.map(weight)}</div>
      <p class="soft">${fault ? '' : oddsOf(this.#die)}</p>
      <p class="fault" role="alert">
        ${fault || (this.isNameMissing && !this.name.trim() ? m.dieNameMissing() : '')}
      </p>`;
    const actions = [
      { label: buttons.cancel(), run: this.host.closeDialog },
      { label: m.addDieButton(), run: this.#add, primary: true },
    ];
    return dialog({
      heading: m.addDieHeading(),
      body,
      close: this.host.closeDialog,
      actions,
      focus: 'input',
      wide: true,
    });
  };
}
