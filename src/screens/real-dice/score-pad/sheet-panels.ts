/** What the dialogs over a sheet in play have in common. */
import { html, type TemplateResult } from 'lit';
import type { Step } from '../../../games/throw-six/logic/pad/sheet.js';
import { drawn } from '../../../ui/drawn.js';
import { textBox } from '../../../ui/widgets/fields.js';
import type { Screen } from '../../shell/screen.js';

/** These have an address of their own, so that Back closes them. */
export type PanelName = 'sheet' | 'players';

/** What a panel needs of its screen. */
export interface PanelSheet {
  /** If the step would end the game or drop points, it first asks `question`. */
  enter(step: Step, question?: string): void;
  close: () => void;
}

/** `Inner` is what it has opened over itself. */
export abstract class Panel<Inner> {
  @drawn inner?: Inner;
  @drawn protected text = '';
  @drawn protected fault = '';

  constructor(
    readonly host: Screen,
    protected readonly sheet: PanelSheet,
  ) {}

  openInner(inner?: Inner, text = ''): void {
    [this.inner, this.text, this.fault] = [inner, text, ''];
  }

  protected closeInner = (): void => this.openInner();

  protected box(label: string, mode: 'text' | 'numeric', onEnter: () => void): TemplateResult {
    const type = (text: string): void => void ([this.text, this.fault] = [text, '']);
    return html`<div>
      ${textBox(label, this.text, type, { mode, capitals: 'words', onEnter })}
      <p class="fault" role="alert">${this.fault}</p>
    </div>`;
  }
}
