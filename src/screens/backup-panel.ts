import { html, type LitElement, type TemplateResult } from 'lit';
import { count, messageOf } from '../core/wording.js';
import { eraseEverything, exportBackup, exportHistory, LAST_BACKUP_KEY } from '../storage/backup/export.js';
import { applyImport, previewImport, type Preview } from '../storage/backup/import.js';
import type { Store } from '../storage/store.js';
import { localDate } from '../storage/stored-game.js';
import { dialog } from '../ui/dialog.js';
import { dateInWords } from './dates.js';
import { fileButton } from './file-button.js';

const FAULTS_LISTED = 200;

/** The part of Settings that exports, imports and erases. */
export class BackupPanel {
  #lastBackup?: number;
  #persistent = false;
  #work?: { label: string; share: number };
  #outcome = '';
  #failed = false;
  #preview?: Preview;
  #erasing = false;
  #fileUrl = '';

  constructor(
    private readonly host: LitElement,
    private readonly store: Store,
  ) {}

  async load(): Promise<void> {
    const last = await this.store.setting(LAST_BACKUP_KEY);
    this.#lastBackup = typeof last === 'number' ? last : undefined;
    this.#persistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
    this.host.requestUpdate();
  }

  /** Runs one job at a time, with a progress bar, and then shows what it says or why it failed. */
  async #run(label: string, job: (progress: (share: number) => void) => Promise<string>): Promise<void> {
    if (this.#work) return;
    const progress = (share: number): void => {
      this.#work = { label, share };
      this.host.requestUpdate();
    };
    this.#outcome = '';
    this.#failed = false;
    progress(0);
    try {
      this.#outcome = await job(progress);
    } catch (error) {
      this.#outcome = messageOf(error);
      this.#failed = true;
    }
    this.#work = undefined;
    await this.load();
  }

  #download(file: Blob, name: string): void {
    URL.revokeObjectURL(this.#fileUrl);
    this.#fileUrl = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href: this.#fileUrl, download: name }).click();
  }

  #backUp = (): void =>
    void this.#run('Making the backup', async (progress) => {
      this.#download(await exportBackup(this.store, progress), `parlour-${localDate()}.json`);
      await this.store.saveSetting(LAST_BACKUP_KEY, Date.now());
      return 'The backup is with your downloads.';
    });

  #exportHistory = (): void =>
    void this.#run('Writing the history', async (progress) => {
      this.#download(await exportHistory(this.store, progress), `parlour-history-${localDate()}.csv`);
      return 'The history is with your downloads.';
    });

  #read = (file: File): void =>
    void this.#run('Checking the backup', async (progress) => {
      this.#preview = await previewImport(this.store, file, progress);
      return '';
    });

  #close = (): void => {
    this.#preview = undefined;
    this.#erasing = false;
    this.host.requestUpdate();
  };

  #import(preview: Preview): void {
    this.#close();
    void this.#run('Importing', async (progress) => {
      await applyImport(this.store, preview, progress);
      return `Imported ${count(preview.newGames, 'game')} and ${count(preview.lists.length, 'word list')}.`;
    });
  }

  #erase = (): void => {
    if (this.#work) return;
    this.#close();
    void this.#run('Erasing', () => eraseEverything(this.store).then(() => 'Everything has been erased.'));
  };

  #renderWork(): TemplateResult {
    const work = this.#work;
    return html`<div role="status" class=${this.#failed ? 'fault' : ''}>
      ${work ? html`${work.label}… <progress aria-label=${work.label} value=${work.share}></progress>` : this.#outcome}
    </div>`;
  }

  render(): TemplateResult {
    const ask = (): void => {
      this.#erasing = true;
      this.#outcome = '';
      this.host.requestUpdate();
    };
    const last = this.#lastBackup;
    return html`<p>
        Your games are kept on this device only.
        ${this.#persistent ? 'The browser has granted persistent storage.' : 'The browser has not granted persistent storage, so it may clear them when space runs low.'}
      </p>
      <p class="soft">
        Safari may clear a site that is not installed after a week without a visit. Install Parlour, or keep a backup.
      </p>
      <p><b>Last backup:</b> ${last ? dateInWords(localDate(new Date(last))) : 'never'}</p>
      <div class="row">
        <button class="button primary" @click=${this.#backUp}>Export backup</button>
        ${fileButton('Import backup', this.#read)}
        <button class="button" @click=${this.#exportHistory}>Export history (CSV)</button>
        <button class="button" @click=${ask}>Erase everything</button>
      </div>
      ${this.#erasing ? '' : this.#renderWork()}`;
  }

  renderDialog(): unknown {
    const cancel = { label: 'Cancel', run: this.#close };
    if (this.#erasing) {
      const body = html`<p>Every game, word list and setting on this device will be gone for good.</p>
        ${this.#renderWork()}`;
      const actions = [
        { label: 'Back up first', run: this.#backUp, primary: true },
        cancel,
        { label: 'Erase', run: this.#erase },
      ];
      return dialog({ heading: 'Erase everything?', body, close: this.#close, actions });
    }
    const preview = this.#preview;
    if (!preview) return undefined;
    const { newGames, knownGames, lists, settings, bad } = preview;
    const adds = newGames + lists.length + settings.length > 0;
    const body = html`<p>
        ${adds ? `This adds ${count(newGames, 'game')} and ${count(lists.length, 'word list')}.` : 'There is nothing new in this backup.'}
        ${settings.length > 0 ? 'It also fills in settings that this device lacks.' : ''}
        ${knownGames > 0 ? `Already here: ${count(knownGames, 'game')}.` : ''}
      </p>
      ${
        bad.length > 0
          ? html`<h3>Left out: ${count(bad.length, 'bad record')}</h3>
              <ul class="soft stack">
                ${bad.slice(0, FAULTS_LISTED).map((fault) => html`<li>${fault}</li>`)}
                ${bad.length > FAULTS_LISTED ? html`<li>And ${bad.length - FAULTS_LISTED} more.</li>` : ''}
              </ul>`
          : ''
      }`;
    const actions = adds ? [cancel, { label: 'Import', run: () => this.#import(preview), primary: true }] : undefined;
    return dialog({ heading: 'Import backup', body, close: this.#close, actions, wide: true });
  }
}
