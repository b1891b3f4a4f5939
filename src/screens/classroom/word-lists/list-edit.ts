import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { proposeLanguage } from '../../../games/hangman/languages/language.js';
import { wordsOf } from '../../../games/hangman/lessons/run.js';
import { checkLesson, type Lesson } from '../../../games/hangman/lists/lesson.js';
import { withEdit } from '../../../games/hangman/lists/edit.js';
import type { Entry, SavedList } from '../../../games/hangman/lists/entry.js';
import { writeWordList } from '../../../games/hangman/lists/write.js';
import { limitCount } from '../../../games/hangman/lists/row.js';
import { MAX_LIST_ENTRIES } from '../../../games/hangman/logic/rules.js';
import { edited } from '../../../storage/editing.js';
import type { Store } from '../../../storage/store.js';
import type { Change } from '../../../storage/unsaved.js';
import { freshSeed } from '../../../ui/seed.js';
import * as m from '../../../text/areas/word-lists.js';
import { tidyName } from '../../../text/names.js';
import { asCorrection } from '../lessons/given-lists.js';
import { lastLesson, listsIn, usualLesson } from '../lessons/runs.js';
import type { Screen } from '../../shell/screen.js';
import { Draft } from '../../shell/stored/draft.js';
import { ListText, type Part } from './list-text.js';
import { languagesOf, outcomeOf, type Outcome } from './outcome.js';

/** `parts` is the text of an edit that began from the words in `from`. */
type Fields = Lesson & { name: string; parts?: Part[]; from?: Entry[]; split?: boolean };

/** A list as it is being changed: its name, its words, and how it is played. */
export class ListEdit {
  readonly draft: Draft<Fields>;
  /** It stays if the list is deleted meanwhile, and Save then brings it back. */
  saved?: SavedList;
  /** The player's own choices, which a list has until it is given others. */
  #usual: Lesson = {};
  /** Those that a new list starts with. */
  #last: Lesson = {};
  words!: ListText;
  /** The words that the text began from, and that text. */
  from!: { entries: Entry[]; text: string };
  /** A second tap on Save must not make a second list. */
  #newIds: string[] = [];
  #known?: { words: ListText; state: string; outcome: Outcome; proposed: string[] };

  constructor(
    private readonly host: Screen,
    private readonly id: string,
  ) {
    const saved = (): Fields => ({
      name: this.saved?.name ?? '',
      ...this.#usual,
      ...(this.saved ? this.saved.lesson : this.#last),
    });
    this.draft = new Draft(host, `lists/${id}`, saved);
  }

  async open(): Promise<void> {
    const { store } = this.host;
    [this.#usual, this.#last] = await Promise.all([usualLesson(store), lastLesson(store), this.draft.open()]);
    const read = async (store: Store): Promise<void> => {
      this.saved = (await listsIn(store, 'lists', this.id))[0] ?? this.saved;
      await this.#follow();
    };
    await this.host.live(['saved'], read).catchUp();
  }

  /** Until the text is touched, it is the saved words, whoever changes those. */
  async #follow(): Promise<void> {
    const entries = this.saved?.entries ?? [];
    const { parts, from = entries } = this.draft.changes;
    if (parts && this.words) return;
    const [before, text] = [this.words, await writeWordList(from)];
    if (this.words === before && !before?.isTouched)
      this.#begin(parts ?? [{ text, chosen: {} }], { entries: from, text });
  }

  #begin(parts: Part[], from: { entries: Entry[]; text: string }): void {
    const suggest = (name: string, lesson?: Lesson): void => {
      const unchosen = Object.entries(lesson ?? {}).filter(([choice]) => !(choice in this.#choices));
      this.draft.set({
        ...Object.fromEntries(unchosen),
        name: this.draft.fields.name || name.slice(0, MAX_NAME_LENGTH),
      });
    };
    const changed = (): unknown => words === this.words && this.#keepText();
    const words = new ListText({ changed, suggest, redraw: () => this.host.requestUpdate() }, parts);
    [this.words, this.from, this.draft.pause] = [words, from, words.pause];
  }

  #keepText(): void {
    const [{ parts, pause }, { entries, text }] = [this.words, this.from];
    const isAsItWas =
      parts.length === 1 && parts[0]!.text === text && !parts[0]!.mends && Object.keys(parts[0]!.chosen).length === 0;
    this.draft.pause = pause;
    this.draft.set(isAsItWas ? { parts: undefined, from: undefined } : { parts, from: entries });
  }

  /** Those that the list has of its own, or has been given here. */
  get #choices(): Lesson {
    return { ...this.saved?.lesson, ...checkLesson(this.draft.changes) };
  }

  /** Worked out once for each change, since a long list takes a while. */
  get #now(): { outcome: Outcome; proposed: string[] } {
    const [{ words }, { split }] = [this, this.draft.changes];
    const state = [words.version, !this.saved, split].join();
    if (this.#known?.words === words && this.#known.state === state) return this.#known;
    const outcome = outcomeOf(words, !this.saved, split);
    this.#known = { words, state, outcome, proposed: languagesOf(words, outcome) };
    return this.#known;
  }

  get outcome(): Outcome {
    return this.#now.outcome;
  }

  get language(): string {
    return this.languages[0] ?? 'en';
  }

  /** The one that has been chosen, or else those that are proposed. */
  get languages(): string[] {
    const { language } = this.#choices;
    return language ? [language] : [...new Set(this.#now.proposed)];
  }

  /** Rejects, with a message for the player, a list that lacks something. */
  async save(): Promise<void> {
    await this.words.settled();
    this.#keepText();
    const [{ parts, previews }, { lists, isSplit }] = [this.words, this.outcome];
    if (parts.some((part) => typeof previews.get(part) === 'string')) throw new Error(m.saveRefusedUnread());
    if (lists.length === 0) throw new Error(m.saveRefusedEmpty());
    const savedAt = Date.now();
    const changes = lists.map(({ name, entries }, at) =>
      this.#changeTo(entries, isSplit ? name : this.draft.changes.name, at, savedAt),
    );
    const { store } = this.host;
    const correction = this.saved ? await asCorrection(store, changes[0]!.make(this.saved)!) : [];
    await store.updateAll([...changes, ...correction, this.draft.spend()]);
  }

  /** The change that saves the list at this place among those that the words come to. */
  #changeTo(entries: Entry[], name: string | undefined, at: number, savedAt: number): Change<SavedList> {
    const [{ from }, shown, words] = [this.draft.changes, this.saved, wordsOf(entries)];
    const wordsFor = (list?: SavedList): Entry[] =>
      from && list ? withEdit(list.entries, from, entries) : (list?.entries ?? entries);
    limitCount(wordsFor(shown).length, MAX_LIST_ENTRIES);
    const language = this.#now.proposed[at]!;
    // A language that the words alone would give is left open, so that it follows later edits.
    const isNamed = !this.#choices.language && language !== proposeLanguage(words);
    const choices = { ...checkLesson(this.draft.changes), ...(isNamed && { language }) };
    const id = shown?.id ?? (this.#newIds[at] ??= freshSeed());
    const make = (stored?: SavedList): SavedList => {
      const before = stored ?? shown;
      const lesson = { ...(before ? before.lesson : this.#last), ...choices };
      const fields = {
        name: tidyName(name ?? before?.name ?? '').slice(0, MAX_NAME_LENGTH) || m.defaultListName(),
        entries: wordsFor(before),
      };
      const list = edited(id, { ...fields, ...(Object.keys(lesson).length > 0 && { lesson }) }, before);
      // The newest list is shown first, and a term reads best from its first week.
      return before ? list : { ...list, editedAt: savedAt - at };
    };
    return { kind: 'lists', id, make };
  }
}
