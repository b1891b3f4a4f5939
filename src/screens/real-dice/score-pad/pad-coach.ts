import { html, type TemplateResult } from 'lit';
import { inWords } from '../../../games/throw-six/advice.js';
import { coachChoice } from '../../../games/throw-six/logic/advising/coach.js';
import { playsAt, type Choice } from '../../../games/throw-six/logic/advising/choice.js';
import { keptIn } from '../../../games/throw-six/solver/kept.js';
import { winTablesFor } from '../../../games/throw-six/solver/win-tables.js';
import type { Store } from '../../../storage/store.js';
import { adviceList } from '../../../ui/element/frame/advice-view.js';
import type { Advice } from '../../../ui/element/play/coach.js';
import type { Waiting } from '../../../ui/wait.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import * as m from '../../../text/areas/score-pad.js';
import type { Screen } from '../../shell/screen.js';
import { Live } from '../../shell/stored/live.js';

async function adviceOn(choice: Choice, store: Store, waiting: Waiting): Promise<Advice> {
  if (playsAt(choice).length === 0) return { intro: m.coachBust(), plays: [] };
  return inWords(choice, await coachChoice(choice, winTablesFor(waiting, keptIn(store))));
}

/** The coach's answer about a throw of real dice, in a dialog. */
export class PadCoach {
  #choice?: Choice;
  #advice: Live<Advice | undefined>;

  constructor(private readonly host: Screen) {
    const failure = (): Advice => ({ intro: m.coachFailed(), plays: [] });
    this.#advice = new Live(
      host,
      [],
      async (store, waiting) => this.#choice && adviceOn(this.#choice, store, waiting).catch(failure),
    );
  }

  /** With no choice, it closes and stops thinking. */
  ask(choice?: Choice): void {
    this.#choice = choice;
    void this.#advice.run();
    const body = (): TemplateResult => html`<div class="stack" aria-live="polite">${this.#renderAdvice()}</div>`;
    this.host.dialog =
      choice && (() => dialog({ heading: m.bestPlayHeading(), body: body(), close: () => this.ask(), wide: true }));
  }

  #renderAdvice(): TemplateResult {
    const { value, isReading, progress = 0 } = this.#advice;
    if (value && !isReading) return adviceList(value);
    return html`<label class="stack">${m.coachWorking()} <progress value=${progress}></progress></label>`;
  }
}
