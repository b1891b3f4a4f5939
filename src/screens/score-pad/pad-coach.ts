import { html, type TemplateResult } from 'lit';
import { inWords } from '../../games/throw-six/advice.js';
import { measureOf, weighPlays } from '../../games/throw-six/logic/advising/coach.js';
import { bustChance } from '../../games/throw-six/logic/solving/odds.js';
import { playsAt, type Choice } from '../../games/throw-six/logic/advising/plays.js';
import { keptIn } from '../../games/throw-six/solver/kept.js';
import { winTablesFor } from '../../games/throw-six/solver/win-tables.js';
import type { Store } from '../../storage/store.js';
import { drawn } from '../../ui/drawn.js';
import { adviceList } from '../../ui/element/frame/coach-view.js';
import type { Advice } from '../../ui/element/play/coach.js';
import { Wait } from '../../ui/wait.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { percent } from '../../ui/words/format.js';
import type { Screen } from '../shell/screen.js';

async function adviceOn(choice: Choice, store: Store, wait: Wait): Promise<Advice> {
  const { rules, standings } = choice;
  const legal = playsAt(choice);
  if (legal.length === 0) return { intro: 'Nothing scores, so that throw is a bust.', plays: [] };
  const plays = await weighPlays(choice, winTablesFor(wait.waiting, keptIn(store)));
  const words = inWords(rules, standings.scores.length, { measure: measureOf(choice), value: plays[0]!.value, plays });
  const withRisk = words.plays.map(({ move, name, note }) => {
    const { dice } = legal.find((play) => play.move === move)!;
    return { move, name, note: dice > 0 ? `${note} · ${percent(bustChance(rules, dice))} to bust` : note };
  });
  return { ...words, plays: withRisk };
}

/** The coach's answer about a throw of real dice, in a dialog. */
export class PadCoach {
  @drawn private advice?: Advice;
  #wait: Wait;

  constructor(private readonly host: Screen) {
    this.#wait = new Wait(host);
  }

  ask(choice: Choice): void {
    const { host } = this;
    const close = (): void => {
      this.#wait.restart();
      host.closeDialog();
    };
    const body = (): TemplateResult => html`<div class="stack" aria-live="polite">${this.#renderAdvice()}</div>`;
    this.#wait.restart();
    this.advice = undefined;
    host.dialog = () => dialog({ heading: 'Best play', body: body(), close, wide: true });
    const { signal } = this.#wait.waiting;
    void adviceOn(choice, host.store, this.#wait)
      .catch(() => ({ intro: 'The coach could not be loaded. Check the connection.', plays: [] }))
      .then((advice) => signal.aborted || (this.advice = advice));
  }

  #renderAdvice(): TemplateResult {
    if (!this.advice)
      return html`<label class="stack"
        >Working out the best play… <progress value=${this.#wait.done ?? 0}></progress
      ></label>`;
    return adviceList(this.advice);
  }
}
