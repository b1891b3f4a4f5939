import { html, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { Matcher } from '../../../games/hangman/classes/matcher.js';
import { pupilsNamed, readRegister, withNames } from '../../../games/hangman/classes/register.js';
import type { HandIn, Pupil, SavedClass } from '../../../games/hangman/lessons/saved.js';
import { edited } from '../../../storage/editing.js';
import { drawn } from '../../../ui/drawn.js';
import { freshSeed } from '../../../ui/seed.js';
import { checkbox, textArea, textBox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/teaching.js';
import { faultInWords } from '../../../text/faults.js';
import { listedPeople, named, nameKey, tidyName } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import { confirm } from '../../shell/confirm.js';
import type { Screen } from '../../shell/screen.js';
import { Draft } from '../../shell/stored/draft.js';
import { changeAndMatch, CLASS_KEY, putInto, type Markbook } from '../results/markbook.js';

/** `shown` has the ids of the pupils that the text began from. */
interface Fields {
  name: string;
  text: string;
  shown?: string[];
}

const presentIn = (group?: SavedClass): SavedClass['pupils'] => group?.pupils.filter(({ hasLeft }) => !hasLeft) ?? [];

/** A class's name and register, as they are being changed. */
export class RegisterEditor {
  readonly draft: Draft<Fields>;
  @drawn private fault = '';
  @drawn private takesStrays = true;
  /** A second tap on Save must not make a second class. */
  readonly #fresh = freshSeed();

  constructor(
    readonly host: Screen,
    private readonly id: string,
    private readonly book: () => Markbook,
  ) {
    const text = (): string =>
      presentIn(this.saved)
        .map(({ name }) => name)
        .join('\n');
    this.draft = new Draft(host, `classes/${id}`, () => ({ name: this.saved?.name ?? '', text: text() }));
  }

  get saved(): SavedClass | undefined {
    return this.book().classes.find(({ id }) => id === this.id);
  }

  get #shown(): string[] {
    return this.draft.changes.shown ?? presentIn(this.saved).map(({ id }) => id);
  }

  /** The names, or why they cannot be a register. */
  get #names(): string[] | string {
    const { text } = this.draft.changes;
    try {
      return text === undefined ? presentIn(this.saved).map(({ name }) => name) : readRegister(text);
    } catch (error) {
      return faultInWords(error);
    }
  }

  /** For a new class, the results in no class that may be its pupils'. */
  #straysFor(names: string[]): HandIn[] {
    const matcher = new Matcher(
      names.map((name) => ({ id: name, name })),
      [],
    );
    return this.saved
      ? []
      : this.book()
          .handInsOf()
          .filter(({ name }) => matcher.named(name).length > 0);
  }

  #faultIn(name: string, names: string[] | string): string {
    if (!name) return m.classNameNeeded();
    const isRenamed = nameKey(name) !== nameKey(this.saved?.name ?? '');
    if (
      isRenamed &&
      this.book().classes.some((each) => each.id !== this.#fresh && nameKey(each.name) === nameKey(name))
    )
      return m.classNameTaken({ className: named(name) });
    return typeof names === 'string' ? m.mendRegister() : names.length === 0 ? m.pupilNeeded() : '';
  }

  #save = async (): Promise<void> => {
    const [{ host, draft, saved }, name, names] = [this, tidyName(this.draft.fields.name), this.#names];
    this.fault = this.#faultIn(name, names);
    if (this.fault || typeof names === 'string') return;
    const [id, shown, prefix] = [saved?.id ?? this.#fresh, this.#shown, freshSeed()];
    const newcomer = (at: number): Omit<Pupil, 'name'> => ({ id: `${prefix}-${at}`, joinedAt: saved && Date.now() });
    const make = (stored = saved): SavedClass =>
      edited(id, { name, pupils: withNames(stored?.pupils ?? [], names, shown, newcomer) }, stored);
    await changeAndMatch(host.store, [
      { kind: 'classes', id, make },
      { kind: 'settings', id: CLASS_KEY, make: () => id },
      ...(this.takesStrays ? putInto({ id }, this.#straysFor(names)) : []),
      draft.spend(),
    ]);
    this.#leave();
  };

  #leave = (): void => this.host.shell.back({ screen: 'results' });

  #askToDelete(group: SavedClass): void {
    const body = m.deleteClassWarning({ className: savedName(group) });
    confirm(this.host, m.deleteClassHeading(), body, async () => {
      await this.host.store.updateAll([{ kind: 'classes', id: group.id, make: () => undefined }, this.draft.spend()]);
      this.host.shell.leave({ screen: 'results' });
    });
  }

  #renderNames(names: string[]): TemplateResult {
    if (names.length === 0) return html`<p class="soft">${m.registerHint()}</p>`;
    const pupils = this.saved?.pupils ?? [];
    const found = pupilsNamed(names, pupils);
    const leaving = presentIn(this.saved).filter((pupil) => !found.includes(pupil) && this.#shown.includes(pupil.id));
    const note = (name: string, was?: string): string =>
      !this.saved || was === name ? '' : was ? m.pupilWasCalled({ name: named(was) }) : m.pupilIsNew();
    return html`<h2 aria-live="polite">${m.pupilCount({ count: names.length })}</h2>
      <ul class="names">
        ${names.map((name, at) => html`<li><bdi>${name}</bdi> <span class="soft">${note(name, found[at]?.name)}</span></li>`)}
      </ul>
      ${leaving.length > 0 ? html`<p>${m.pupilsLeaving({ names: listedPeople(leaving) })}</p>` : ''}`;
  }

  render(): TemplateResult {
    const [{ draft, saved }, names] = [this, this.#names];
    const set = (change: Partial<Fields>): void => {
      this.fault = '';
      draft.set(change);
      draft.set({ shown: draft.changes.text === undefined ? undefined : this.#shown });
    };
    const strays = typeof names === 'string' ? 0 : this.#straysFor(names).length;
    const put = m.takeEarlierResults({ count: strays });
    return html`${draft.renderNote(this.#leave)}
      <div class="halves">
        <div class="stack">
          ${textBox(m.classNameLabel(), draft.fields.name, (name) => set({ name }), { most: MAX_NAME_LENGTH })}
          ${textArea(m.registerLabel(), draft.fields.text.replace(/\r\n?/g, '\n'), (text) => set({ text }), { rows: 9 })}
        </div>
        <section class="panel stack" aria-label=${m.pupilsLabel()}>
          ${typeof names === 'string' ? html`<p class="fault" role="alert">${names}</p>` : this.#renderNames(names)}
          <p class="soft">${m.registerIsPrivate()}</p>
        </section>
      </div>
      ${strays > 0 ? checkbox(put, this.takesStrays, (takes) => (this.takesStrays = takes)) : ''}
      <p class="fault" role="alert">${this.fault}</p>
      <div class="row">
        ${draft.renderButton(this.#leave)}
        <button class="button primary" @click=${this.#save}>${buttons.save()}</button>
      </div>
      ${saved && html`<button class="tool quiet" @click=${() => this.#askToDelete(saved)}>${m.deleteClass()}</button>`}`;
  }
}
