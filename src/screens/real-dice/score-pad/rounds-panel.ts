import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { missedTurn, type Line } from '../../../games/throw-six/logic/pad/tally.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { select } from '../../../ui/widgets/fields.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { readNumber } from '../../../text/read-number.js';
import { rulesInFull } from '../house-rules/rules-editor.js';
import { Panel } from './sheet-panels.js';
import { shareSheet } from './sheet-words.js';
import type { Tallied } from './sheets.js';
import { NO_POINTS, targetFault, turnFault } from './typed.js';
import { raceChart, sheetTable } from './whole-sheet.js';

type Missed = Pick<Line, 'round' | 'seat'>;

/** The whole sheet, and every correction to it. */
export class RoundsPanel extends Panel<'rules' | 'target' | Line | Missed> {
  /** Where the rounds were scrolled to. Until then they show the latest turn. */
  scrolled?: [left: number, top: number];

  #keepPlace = ({ currentTarget }: Event): void => {
    const { scrollLeft, scrollTop } = currentTarget as Element;
    this.scrolled = [scrollLeft, scrollTop];
  };

  /** The dialog has no size until it has opened. */
  #restorePlace = (rounds?: Element): void =>
    void requestAnimationFrame(() => {
      const latest = rounds?.querySelector<HTMLElement>('.latest');
      if (latest)
        rounds!.scrollTo(...(this.scrolled ?? [latest.offsetLeft - rounds!.clientWidth / 2, latest.offsetTop]));
    });

  /** A dialog for a turn's points, with `least` the fewest that count. */
  #renderTurn(
    heading: string,
    below: unknown,
    label: string,
    least: number,
    isFirst: boolean,
    enter: (points: number) => void,
  ): unknown {
    const finish = (points: number): void => {
      this.fault = turnFault(points, least, isFirst);
      if (this.fault) return;
      enter(points);
      this.closeInner();
    };
    const save = (): void => (this.text.trim() ? finish(readNumber(this.text)) : void (this.fault = NO_POINTS));
    const actions = [
      { label: 'Cancel', run: this.closeInner },
      { label: 'Bust', run: () => finish(0) },
      { label, run: save, primary: true },
    ];
    return dialog({
      heading,
      body: [this.box('Points', 'numeric', save), below],
      close: this.closeInner,
      actions,
      focus: 'input',
    });
  }

  #renderChange({ tally: { rules, players } }: Tallied, { seat, round, step, points, least }: Line): unknown {
    const takeOut = (): void => {
      this.sheet.enter(['drop', step]);
      this.closeInner();
    };
    return this.#renderTurn(
      `${named(players[seat]!.name)}, round ${round}`,
      html`<button class="tool quiet" @click=${takeOut}>Take this turn out</button>`,
      'Change',
      least,
      least > rules.minimum,
      (typed) => typed !== points && this.sheet.enter(['change', step, typed]),
    );
  }

  #renderMissed({ sheet, tally }: Tallied, missed: Missed): unknown {
    const { rules, players, lines } = tally;
    const seats = players.map(({ name }, seat) => ({ value: String(seat), label: named(name) }));
    const rounds = Array.from({ length: lines.at(-1)?.round ?? 1 }, (_, at) => ({
      value: String(at + 1),
      label: number(at + 1),
    }));
    const isOpen = lines.some(
      ({ seat, round, points, fault }) => seat === missed.seat && round <= missed.round && points > 0 && !fault,
    );
    const least = Math.max(rules.minimum, isOpen ? 0 : rules.opening);
    return this.#renderTurn(
      'A missed turn',
      html`<div class="pair">
        ${select('Player', seats, String(missed.seat), (seat) => (this.inner = { ...missed, seat: Number(seat) }))}
        ${select('Round', rounds, String(missed.round), (round) => (this.inner = { ...missed, round: Number(round) }))}
      </div>`,
      'Put it in',
      least,
      least > rules.minimum,
      (points) => this.sheet.enter(missedTurn(tally, sheet.made, missed.round, missed.seat, points)),
    );
  }

  #renderTarget({ tally }: Tallied): unknown {
    const save = (): void => {
      const target = readNumber(this.text);
      this.fault = targetFault(target);
      if (this.fault) return;
      if (target !== tally.standings.target) this.sheet.enter(['target', target], `Play to ${number(target)}?`);
      this.closeInner();
    };
    const actions = [
      { label: 'Cancel', run: this.closeInner },
      { label: 'Change', run: save, primary: true },
    ];
    const body = this.box('Target', 'numeric', save);
    return dialog({ heading: 'Change the target', body, close: this.closeInner, actions, focus: 'input' });
  }

  render(tallied: Tallied): unknown {
    const [{ inner }, { tally }] = [this, tallied];
    if (inner === 'rules')
      return dialog({ heading: 'Rules', body: rulesInFull(tally.rules), close: this.closeInner, wide: true });
    if (inner === 'target') return this.#renderTarget(tallied);
    if (inner) return 'step' in inner ? this.#renderChange(tallied, inner) : this.#renderMissed(tallied, inner);
    const { round = 1, seat = 0 } = tally.lines.at(-1) ?? {};
    const change = (line: Line | Missed): void =>
      this.openInner(line, 'points' in line ? String(line.points || '') : '');
    const body = html`<p class="soft">
        ${tally.lines.length > 0 ? 'Tap any turn to change it.' : 'No turn has been entered yet.'}
      </p>
      <div
        class="rounds"
        role="group"
        aria-label="Rounds"
        tabindex="0"
        ${ref(this.#restorePlace)}
        @scroll=${this.#keepPlace}
        @click=${this.#keepPlace}
      >
        ${sheetTable(tally, change)}
      </div>
      <div class="corrections">
        <button class="tool quiet" @click=${() => change({ round, seat })}>Put in a missed turn</button>
        <button class="tool quiet" @click=${() => this.openInner('target', String(tally.standings.target))}>
          Change the target
        </button>
      </div>
      ${raceChart(tally)}`;
    const actions = [
      { label: 'Rules', run: () => this.openInner('rules') },
      { label: 'Share', run: () => shareSheet(this.host, tallied) },
      { label: 'OK', run: this.sheet.close, primary: true },
    ];
    return dialog({ heading: 'The sheet', body, close: this.sheet.close, actions, wide: true });
  }
}
