import { html, type TemplateResult } from 'lit';
import { messageOf } from '../../core/check.js';
import { exportBackup, type Export } from '../../storage/backup/export.js';
import { exportHistory } from '../../storage/backup/history-csv.js';
import { eraseEverything } from '../../storage/erase.js';
import { DEVICE_KEYS } from '../../storage/schema.js';
import { applyImport, previewImport, type Preview } from '../../storage/backup/import.js';
import type { Store } from '../../storage/store.js';
import { localDate } from '../../storage/stored-game.js';
import { drawn } from '../../ui/drawn.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { longDate } from '../../text/dates.js';
import { download } from '../shell/download.js';
import { fileButton } from '../shell/file-button.js';
import { clearsAfterAWeek } from '../shell/device.js';
import type { Screen } from '../shell/screen.js';
import type { Live } from '../shell/stored/live.js';
import { bringSteps, installSteps } from './install-steps.js';
import { changesAnything, importedInWords, importPreview } from './import-preview.js';

export type Guide = 'steps' | 'bring';

/** The part of Settings that exports, imports and erases. */
export class BackupPanel {
  @drawn private work?: { label: string; share: number };
  @drawn private outcome?: { text: string; failed?: boolean };
  @drawn private preview?: Preview;
  @drawn private erasing = false;
  /** Saves the last file made. A page cannot tell whether its download was allowed, so it stays on offer. */
  #save?: () => void;
  #device: Live<{ last: unknown; hasData: boolean; persistent?: boolean }>;

  constructor(private readonly host: Screen) {
    this.#device = host.live(['settings'], async (store) => ({
      last: await store.setting(DEVICE_KEYS.lastBackup),
      hasData: await store.hasData(),
      persistent: await navigator.storage?.persisted?.().catch(() => false),
    }));
  }

  private get store(): Store {
    return this.host.store;
  }

  /** Runs one job at a time, with a progress bar, and then shows what it says or why it failed. */
  async #run(label: string, job: (progress: (share: number) => void) => Promise<string>): Promise<void> {
    if (this.work) return;
    const progress = (share: number): void => void (this.work = { label, share });
    this.#clear();
    progress(0);
    void this.#showStatus();
    const outcome = await job(progress).then(
      (text) => ({ text }),
      (error) => ({ text: messageOf(error), failed: true }),
    );
    await this.#device.catchUp();
    [this.work, this.outcome] = [undefined, outcome];
    await this.#showStatus();
  }

  #clear(): void {
    this.#save = this.outcome = undefined;
  }

  async #showStatus(): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector('.work')?.scrollIntoView({ block: 'nearest' });
  }

  /** Starts the download, and says so. Throws when the file lacks what is stored, and offers it only if it has work. */
  #offer({ file, complete }: Export, name: string, extension: string): string {
    const unread = 'Your saved games could not be read. Close any other Parlour tabs, then try again.';
    if (!complete && !this.store.unsaved.hasWork) throw new Error(`Nothing was exported. ${unread}`);
    const fileName = `${name}-${localDate()}${complete ? '' : '-partial'}.${extension}`;
    this.#save = () => download(fileName, file.type, file);
    this.#save();
    if (!complete) throw new Error(`${fileName} holds only what is new since this page opened. ${unread}`);
    return `Check that ${fileName} is with your downloads.`;
  }

  #backUp = (): void =>
    void this.#run('Making the backup…', async (progress) => {
      const [outcome, now] = [this.#offer(await exportBackup(this.store, progress), 'parlour', 'json'), Date.now()];
      await this.store.changeSetting(DEVICE_KEYS.lastBackup, () => now);
      return outcome;
    });

  #exportHistory = (): void =>
    void this.#run('Writing the history…', async (progress) =>
      this.#offer(await exportHistory(this.store, progress), 'parlour-history', 'csv'),
    );

  #read = (file: File): void =>
    void this.#run('Checking the backup…', async (progress) => {
      this.preview = await previewImport(this.store, file, progress);
      return '';
    });

  #close = (): void => {
    this.preview = undefined;
    this.erasing = false;
  };

  #import(preview: Preview): void {
    this.#close();
    void this.#run('Importing…', async (progress) => {
      await applyImport(this.store, preview, progress);
      return importedInWords(preview);
    });
  }

  #erase = (): void => {
    if (this.work) return;
    this.#close();
    void this.#run('Erasing…', () => eraseEverything(this.store).then(() => 'Everything has been erased.'));
  };

  #renderWork(): TemplateResult {
    const { work, outcome } = this;
    return html`<div role="status" class="work ${outcome?.failed ? 'fault' : ''}">
      ${work ? html`${work.label} <progress aria-label=${work.label} value=${work.share}></progress>` : outcome?.text}
      ${this.#save && !work ? html`<button class="tool" @click=${this.#save}><u>Not there? Save it again</u></button>` : ''}
    </div>`;
  }

  #renderLast(): TemplateResult {
    const { last } = this.#device.value!;
    return html`<p><b>Last backup:</b> ${typeof last === 'number' ? longDate(localDate(new Date(last))) : 'never'}</p>`;
  }

  /** For a teacher's results, unless the browser has promised to keep them. */
  renderRisk(): unknown {
    if (this.#device.value!.persistent && !clearsAfterAWeek()) return '';
    const risk = clearsAfterAWeek()
      ? 'Safari erases classes and results if you stay away for seven days. Install Parlour to stop that, and keep a backup.'
      : 'Classes and results are on this device only, and the browser may erase them when space runs low.';
    return html`<section class="panel stack screen-only" aria-label="Backup">
      <p class=${clearsAfterAWeek() ? 'fault' : ''}>${risk}</p>
      ${this.#renderLast()}
      <div class="row">
        <button class="button" @click=${this.#backUp}>Export backup</button> ${this.host.shell.site?.installButton()}
      </div>
      ${(this.work ?? this.outcome) ? this.#renderWork() : ''}
    </section>`;
  }

  /** `inDialog` says that a dialog is showing how the work goes. */
  render(inDialog: boolean): TemplateResult {
    const ask = (): void => {
      this.erasing = true;
      this.#clear();
    };
    const { persistent } = this.#device.value!;
    const risk = clearsAfterAWeek()
      ? 'Safari clears them if you stay away for a week. Install Parlour to stop that, or keep a backup.'
      : persistent
        ? 'The browser has promised not to clear them by itself.'
        : 'The browser may clear them when space runs low, so keep a backup.';
    return html`<p>Your games are kept on this device only. ${risk}</p>
      ${this.#renderLast()}
      <div class="row">
        <button class="button primary" @click=${this.#backUp}>Export backup</button>
        ${fileButton('Import backup', this.#read)}
        <button class="button" @click=${this.#exportHistory}>Export history (CSV)</button>
        <button class="button" @click=${ask}>Erase everything</button>
      </div>
      ${this.erasing || inDialog ? '' : this.#renderWork()}`;
  }

  #renderGuide(guide: Guide, close: () => void): unknown {
    const exporter = html`<button class="button primary" @click=${this.#backUp}>Export backup</button
      >${this.#renderWork()}`;
    const importer = html`${fileButton('Import backup', this.#read)}${this.#renderWork()}`;
    return guide === 'steps'
      ? dialog({
          heading: 'Install Parlour',
          body: installSteps(this.#device.value!.hasData && exporter),
          close,
          wide: true,
        })
      : dialog({ heading: 'Bring games from Safari', body: bringSteps(importer), close, wide: true });
  }

  /** `guide` opens the steps for installing on iOS, or those for bringing games into the installed app. */
  renderDialog(guide: Guide | undefined, closeGuide: () => void): unknown {
    const cancel = { label: 'Cancel', run: this.#close };
    if (this.erasing) {
      const body = html`<p>
          Everything on this device will be gone for good: players, games and scoreboards, house rules, score sheets,
          word lists and lessons, classes, pupils’ results, drafts and settings.
        </p>
        ${this.#renderWork()}`;
      const actions = [
        { label: 'Back up first', run: this.#backUp, primary: true },
        cancel,
        { label: 'Erase', run: this.#erase },
      ];
      return dialog({ heading: 'Erase everything?', body, close: this.#close, actions });
    }
    const preview = this.preview;
    if (!preview) return guide && this.#renderGuide(guide, closeGuide);
    const body = importPreview(preview);
    const actions = changesAnything(preview)
      ? [cancel, { label: 'Import', run: () => this.#import(preview), primary: true }]
      : undefined;
    return dialog({ heading: 'Import backup', body, close: this.#close, actions, wide: true });
  }
}
