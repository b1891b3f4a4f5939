import { html, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { checkNames } from '../../../games/hangman/classes/register.js';
import type { HandIn, Pupil, SavedClass } from '../../../games/hangman/lessons/saved.js';
import type { Change } from '../../../storage/unsaved.js';
import { drawn } from '../../../ui/drawn.js';
import { freshSeed } from '../../../ui/seed.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { select, textBox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/teaching.js';
import { faultInWords } from '../../../text/faults.js';
import { dayAndTime } from '../../../text/dates.js';
import { named, tidyName } from '../../../text/names.js';
import type { Screen } from '../../shell/screen.js';
import { classSelect } from './actions.js';
import { NEW_PUPIL, pupilOptions } from './doubts.js';
import { changeAndMatch, changeHandIn, changePupils, idOf, type Markbook } from './markbook.js';

/** Renames one result, or moves it to another pupil or class. */
export class RowEditor {
  @drawn private group?: SavedClass;
  @drawn private pupil?: Pupil;
  @drawn private fault = '';
  #name: string;

  constructor(
    readonly host: Screen,
    private readonly book: Markbook,
    private readonly handIn: HandIn,
    private readonly remove: () => void,
    private readonly onSave: () => void,
  ) {
    [this.group, this.pupil] = [book.classOf(handIn), book.pupilOf(handIn)];
    this.#name = this.pupil?.name ?? handIn.name;
  }

  #choose(group?: SavedClass, pupil?: Pupil): void {
    [this.group, this.pupil, this.#name, this.fault] = [group, pupil, pupil?.name ?? this.handIn.name, ''];
  }

  #changes(): Change[] {
    const [{ group, handIn }, name] = [this, tidyName(this.#name)];
    if (!name) throw new Error(m.typeAName());
    if (!group)
      return [
        changeHandIn(handIn.id, { class: undefined, pupil: undefined, name, given: handIn.given ?? handIn.name }),
      ];
    const id = this.pupil?.id ?? freshSeed();
    const renamed = (pupils: Pupil[]): Pupil[] =>
      this.pupil ? pupils.map((each) => (each.id === id ? { ...each, name } : each)) : [...pupils, { id, name }];
    checkNames(renamed(group.pupils).map((each) => each.name));
    return [
      ...(name === this.pupil?.name ? [] : [changePupils(group.id, renamed)]),
      changeHandIn(handIn.id, { class: idOf(group), pupil: id }),
    ];
  }

  #save = (): void => {
    try {
      void changeAndMatch(this.host.store, this.#changes());
      this.host.closeDialog();
      this.onSave();
    } catch (error) {
      this.fault = faultInWords(error);
    }
  };

  #renderPlace(): unknown {
    const { book, group, pupil, handIn } = this;
    const chooseClass = (id: string): void => {
      const chosen = book.classes.find((each) => each.id === id);
      this.#choose(chosen, chosen && book.matcherOf(chosen).match(handIn).likely[0]);
    };
    const pupils = (chosen: SavedClass): TemplateResult =>
      select(
        m.pupil(),
        [...pupilOptions(chosen, pupil?.id), { value: NEW_PUPIL, label: m.newPupil() }],
        pupil?.id ?? NEW_PUPIL,
        (id) =>
          this.#choose(
            chosen,
            chosen.pupils.find((each) => each.id === id),
          ),
      );
    return [classSelect(book.classes, group, chooseClass, m.noClass()), group && pupils(group)];
  }

  render = (): unknown => {
    const { host, handIn, group } = this;
    const options = { capitals: 'words', most: MAX_NAME_LENGTH, onEnter: this.#save } as const;
    const body = html`<p class="soft">
        ${m.handedInAs({ name: named(handIn.given ?? handIn.name), time: dayAndTime(handIn.endedAt) })}
      </p>
      ${this.#renderPlace()}
      ${textBox(group ? m.nameOnRegister() : buttons.name(), this.#name, (name) => (this.#name = name), options)}
      ${this.fault && html`<p class="fault" role="alert">${this.fault}</p>`}
      <button class="tool quiet" @click=${this.remove}>${m.deleteResult()}</button>`;
    const actions = [
      { label: buttons.cancel(), run: host.closeDialog },
      { label: buttons.save(), run: this.#save, primary: true },
    ];
    return dialog({ heading: m.changeResultHeading(), body, close: host.closeDialog, actions });
  };
}
