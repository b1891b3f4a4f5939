import { findLink } from '../../../formats/link.js';
import type { Lesson } from '../../../games/hangman/lists/lesson.js';
import { unpackList } from '../../../games/hangman/lists/link.js';
import { readText, type Preview } from '../../../games/hangman/lists/read-text.js';
import { MAX_FILE_BYTES, openFile } from '../../../games/hangman/lists/open.js';
import type { Reading } from '../../../games/hangman/lists/reading.js';
import { writeWordList } from '../../../games/hangman/lists/write.js';
import * as m from '../../../text/areas/word-lists.js';
import { faultInWords } from '../../../text/faults.js';
import type { Mends } from './mends.js';

/** Text past this length is read when the typing pauses, and off the page's thread. */
const LONG = 10_000;
const PAUSE = 400;

/** Some of a list's text: what was typed, one file, or one sheet of a workbook. Each is read in its own way. */
export interface Part {
  text: string;
  chosen: Partial<Reading>;
  mends?: Mends;
  /** Where it came from, if it was not typed, and what a list of it would be called. */
  source?: string;
  name?: string;
  /** For a sheet, the name of its file. */
  workbook?: string;
  /** A file's, until its text is edited. */
  file?: { bytes: Uint8Array; encoding: string };
}

/** What the text needs of its editor. */
export interface TextHost {
  /** The parts have changed, and typing has paused. */
  changed(): void;
  /** A file or a link has been added, which can say what the list is called and how it is played. */
  suggest(name: string, lesson?: Lesson): void;
  /** Every part has been read. */
  redraw(): void;
}

async function read({ text, chosen }: Part): Promise<Preview> {
  if (import.meta.env?.VITE_IS_APP && text.length > LONG)
    return (await import('./in-worker.js')).readInWorker(text, chosen);
  return readText(text, chosen);
}

/** The words of a list as they are being written, and how they read. */
export class ListText {
  /** How each part reads, or why it does not. */
  readonly previews = new WeakMap<Part, Preview | string>();
  #work: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  /** Whether it has changed since it was opened. */
  isTouched = false;
  /** Goes up whenever the words may have changed. */
  version = 0;
  /** The parts that have changed since they were read, with the text that each had then. */
  #unread = new Map<Part, string>();

  constructor(
    private readonly host: TextHost,
    public parts: Part[],
  ) {
    for (const part of parts) this.#unread.set(part, '');
    void this.settled();
  }

  /** Milliseconds to wait for more typing, before anything is read or stored. */
  get pause(): number {
    return this.parts.some(({ text, file }) => text.length > LONG || (file?.bytes.length ?? 0) > LONG) ? PAUSE : 0;
  }

  /** How a part reads, unless it is unread or refused. */
  previewOf(part: Part): Preview | undefined {
    const read = this.previews.get(part);
    return typeof read === 'string' ? undefined : read;
  }

  /** A mend needs no new reading. */
  mend(part: Part, mends: Mends): void {
    [part.mends, this.isTouched] = [mends, true];
    this.host.changed();
    this.#redraw();
  }

  #redraw(): void {
    this.version++;
    this.host.redraw();
  }

  /** Changes a part, or with none takes note that `parts` have changed. */
  change(part?: Part, change?: Partial<Part>): void {
    if (part && !this.#unread.has(part)) this.#unread.set(part, part.text);
    Object.assign(part ?? {}, change);
    this.isTouched = true;
    clearTimeout(this.#timer);
    const catchUp = (): void => {
      this.host.changed();
      void this.settled();
    };
    // Never at once: text that is dictated or dropped in can come as one event for each line.
    this.#timer = setTimeout(catchUp, this.pause);
  }

  /** Resolves when every part has been read as it now stands. */
  settled(): Promise<unknown> {
    return (this.#work = this.#work.then(async () => {
      if (this.#unread.size === 0) return;
      for (const [part, before] of this.#unread) {
        this.#unread.delete(part);
        this.previews.set(
          part,
          await this.#takeLink(part, before)
            .then(() => read(part))
            .catch(faultInWords),
        );
      }
      this.#redraw();
    }));
  }

  /** What is typed stays as it is, and the new parts go after it, unless they are there already. */
  #add(parts: Part[], name: string, lesson?: Lesson): void {
    const kept = this.parts.filter(({ text }) => text.trim());
    const added = parts.filter(
      (part) => !kept.some(({ text, source }) => text === part.text && source === part.source),
    );
    this.parts = [...kept, ...added];
    this.host.suggest(name, lesson);
    for (const part of added) this.change(part);
  }

  remove(part: Part): void {
    const others = this.parts.filter((other) => other !== part);
    this.parts = others.length > 0 ? others : [{ text: '', chosen: {} }];
    this.change();
    this.#redraw();
  }

  /** A pasted link to a list gives way to its words. What was pasted with it is a message, and an earlier link is no word either. */
  async #takeLink(part: Part, before: string): Promise<void> {
    const link = await findLink(part.text);
    if (!link) return;
    const { name, entries, lesson } = await unpackList(link.packed).catch(() => {
      throw new Error(m.linkIsNoList());
    });
    part.text = before.replace(/^.*:\/\/.*$/gm, '');
    this.#add([{ text: await writeWordList(entries), chosen: {}, source: name, name }], name, lesson);
  }

  /** Rejects, with a message for the player, a file that is no list. */
  async addFile(file: File, chosen?: string): Promise<void> {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const { sheets, encoding } = await openFile(bytes, chosen);
    if (!sheets[0]!.text.trim()) throw new Error(m.fileHasNoText());
    const name = file.name.replace(/\.\w+$/, '');
    const parts = sheets.map(({ text, name: sheet }): Part => {
      const origin = sheet ? { source: sheet, name: sheet, workbook: file.name } : { source: file.name, name };
      return { text, chosen: {}, ...origin, ...(encoding && { file: { bytes, encoding } }) };
    });
    this.#add(parts, name);
    await this.settled();
  }

  async reopen(part: Part, encoding: string): Promise<void> {
    const { bytes } = part.file!;
    this.change(part, { text: (await openFile(bytes, encoding)).sheets[0]!.text, file: { bytes, encoding } });
  }
}
