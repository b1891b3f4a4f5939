import { html, type TemplateResult } from 'lit';
import { exportBackup, type Export } from '../../storage/backup/export.js';
import { exportHistory } from '../../storage/backup/history-csv.js';
import { eraseEverything } from '../../storage/erase.js';
import { DEVICE_KEYS } from '../../storage/schema.js';
import { applyImport, previewImport, type Preview } from '../../storage/backup/import.js';
import type { Store } from '../../storage/store.js';
import { localDate } from '../../storage/stored-game.js';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/settings.js';
import { faultInWords } from '../../text/faults.js';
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
      (error) => ({ text: faultInWords(error), failed: true }),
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
    if (!complete && !this.store.unsaved.hasWork) throw new Error(`${m.nothingExported()} ${m.gamesUnread()}`);
    const fileName = `${name}-${localDate()}${complete ? '' : '-partial'}.${extension}`;
    this.#save = () => download(fileName, file.type, file);
    this.#save();
    if (!complete) throw new Error(`${m.partlyExported({ fileName })} ${m.gamesUnread()}`);
    return m.checkDownloads({ fileName });
  }

  #backUp = (): void =>
    void this.#run(m.makingBackup(), async (progress) => {
      const [outcome, now] = [this.#offer(await exportBackup(this.store, progress), 'parlour', 'json'), Date.now()];
      await this.store.changeSetting(DEVICE_KEYS.lastBackup, () => now);
      return outcome;
    });

  #exportHistory = (): void =>
    void this.#run(m.writingHistory(), async (progress) =>
      this.#offer(await exportHistory(this.store, progress), 'parlour-history', 'csv'),
    );

  #read = (file: File): void =>
    void this.#run(m.checkingBackup(), async (progress) => {
      this.preview = await previewImport(this.store, file, progress);
      return '';
    });

  #close = (): void => {
    this.preview = undefined;
    this.erasing = false;
  };

  #import(preview: Preview): void {
    this.#close();
    void this.#run(m.importing(), async (progress) => {
      await applyImport(this.store, preview, progress);
      return importedInWords(preview);
    });
  }

  #erase = (): void => {
    if (this.work) return;
    this.#close();
    void this.#run(m.erasing(), () => eraseEverything(this.store).then(() => m.erased()));
  };

  #renderWork(): TemplateResult {
    const { work, outcome } = this;
    return html`<div role="status" class="work ${outcome?.failed ? 'fault' : ''}">
      ${work ? html`${work.label} <progress aria-label=${work.label} value=${work.share}></progress>` : outcome?.text}
      ${this.#save && !work ? html`<button class="tool" @click=${this.#save}><u>${m.saveAgainButton()}</u></button>` : ''}
    </div>`;
  }

  #renderLast(): TemplateResult {
    const { last } = this.#device.value!;
    return html`<p>
      ${typeof last === 'number' ? m.lastBackup({ date: longDate(localDate(new Date(last))) }) : m.lastBackupNever()}
    </p>`;
  }

  /** For a teacher's results, unless the browser has promised to keep them. */
  renderRisk(): unknown {
    if (this.#device.value!.persistent && !clearsAfterAWeek()) return '';
    const risk = clearsAfterAWeek() ? m.classesRiskSafari() : m.classesRiskLowSpace();
    return html`<section class="panel stack screen-only" aria-label=${m.backupRegion()}>
      <p class=${clearsAfterAWeek() ? 'fault' : ''}>${risk}</p>
      ${this.#renderLast()}
      <div class="row">
        <button class="button" @click=${this.#backUp}>${m.exportButton()}</button>
        ${this.host.shell.site?.installButton()}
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
    const risk = clearsAfterAWeek() ? m.gamesRiskSafari() : persistent ? m.gamesRiskNone() : m.gamesRiskLowSpace();
    return html`<p>${m.keptHereOnly()} ${risk}</p>
      ${this.#renderLast()}
      <div class="row">
        <button class="button primary" @click=${this.#backUp}>${m.exportButton()}</button>
        ${fileButton(m.importButton(), this.#read)}
        <button class="button" @click=${this.#exportHistory}>${m.exportHistoryButton()}</button>
        <button class="button" @click=${ask}>${m.eraseButton()}</button>
      </div>
      ${this.erasing || inDialog ? '' : this.#renderWork()}`;
  }

  #renderGuide(guide: Guide, close: () => void): unknown {
    const exporter = html`<button class="button primary" @click=${this.#backUp}>${m.exportButton()}</button
      >${this.#renderWork()}`;
    const importer = html`${fileButton(m.importButton(), this.#read)}${this.#renderWork()}`;
    return guide === 'steps'
      ? dialog({
          heading: m.installHeading(),
          body: installSteps(this.#device.value!.hasData && exporter),
          close,
          wide: true,
        })
      : dialog({ heading: m.bringHeading(), body: bringSteps(importer), close, wide: true });
  }

  /** `guide` opens the steps for installing on iOS, or those for bringing games into the installed app. */
  renderDialog(guide: Guide | undefined, closeGuide: () => void): unknown {
    const cancel = { label: buttons.cancel(), run: this.#close };
    if (this.erasing) {
      const body = html`<p>${m.eraseWarning()}</p>
        ${this.#renderWork()}`;
      const actions = [
        { label: m.backUpFirstButton(), run: this.#backUp, primary: true },
        cancel,
        { label: m.confirmEraseButton(), run: this.#erase },
      ];
      return dialog({ heading: m.eraseQuestion(), body, close: this.#close, actions });
    }
    const preview = this.preview;
    if (!preview) return guide && this.#renderGuide(guide, closeGuide);
    const body = importPreview(preview);
    const actions = changesAnything(preview)
      ? [cancel, { label: m.confirmImportButton(), run: () => this.#import(preview), primary: true }]
      : undefined;
    return dialog({ heading: m.importHeading(), body, close: this.#close, actions, wide: true });
  }
}
