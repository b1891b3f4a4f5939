import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { missedTurn, type Line } from '../../../games/throw-six/logic/pad/tally.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { select } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as common from '../../../text/areas/common.js';
import * as m from '../../../text/areas/score-pad.js';
import { number } from '../../../text/format.js';
import { language } from '../../../text/language.js';
import { named } from '../../../text/names.js';
import { readNumber } from '../../../text/read-number.js';
import { rulesInFull } from '../house-rules/rules-editor.js';
import { localDigits } from '../local-digits.js';
import { Panel } from './sheet-panels.js';
import { shareSheet } from './sheet-words.js';
import type { Tallied } from './sheets.js';
import { targetFault, turnFault } from './typed.js';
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
      if (!latest) return;
      const { scrollWidth, clientWidth } = rounds!;
      // From right to left, the left edge is at less than 0.
      const leftEdge = language().dir === 'rtl' ? clientWidth - scrollWidth : 0;
      rounds!.scrollTo(...(this.scrolled ?? [leftEdge + latest.offsetLeft - clientWidth / 2, latest.offsetTop]));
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
    const save = (): void => (this.text.trim() ? finish(readNumber(this.text)) : void (this.fault = m.noPointsTyped()));
    const actions = [
      { label: buttons.cancel(), run: this.closeInner },
      { label: m.bustButton(), run: () => finish(0) },
      { label, run: save, primary: true },
    ];
    return dialog({
      heading,
      body: [this.box(m.pointsLabel(), 'numeric', save), below],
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
      m.changeTurnHeading({ name: named(players[seat]!.name), round }),
      html`<button class="tool quiet" @click=${takeOut}>${m.takeTurnOutButton()}</button>`,
      m.changeButton(),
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
      m.missedTurnHeading(),
      html`<div class="pair">
        ${select(m.playerLabel(), seats, String(missed.seat), (seat) => (this.inner = { ...missed, seat: Number(seat) }))}
        ${select(m.roundLabel(), rounds, String(missed.round), (round) => (this.inner = { ...missed, round: Number(round) }))}
      </div>`,
      m.putTurnInButton(),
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
      if (target !== tally.standings.target) this.sheet.enter(['target', target], m.newTargetQuestion({ target }));
      this.closeInner();
    };
    const actions = [
      { label: buttons.cancel(), run: this.closeInner },
      { label: m.changeButton(), run: save, primary: true },
    ];
    const body = this.box(m.targetLabel(), 'numeric', save);
    return dialog({ heading: m.changeTarget(), body, close: this.closeInner, actions, focus: 'input' });
  }

  render(tallied: Tallied): unknown {
    const [{ inner }, { tally }] = [this, tallied];
    if (inner === 'rules')
      return dialog({ heading: m.rulesLabel(), body: rulesInFull(tally.rules), close: this.closeInner, wide: true });
    if (inner === 'target') return this.#renderTarget(tallied);
    if (inner) return 'step' in inner ? this.#renderChange(tallied, inner) : this.#renderMissed(tallied, inner);
    const { round = 1, seat = 0 } = tally.lines.at(-1) ?? {};
    const change = (line: Line | Missed): void =>
      this.openInner(line, 'points' in line ? localDigits(String(line.points || '')) : '');
    const body = html`<p class="soft">${tally.lines.length > 0 ? m.tapTurnHint() : m.noTurnsYet()}</p>
      <div
        class="rounds"
        role="group"
        aria-label=${m.roundsLabel()}
        tabindex="0"
        ${ref(this.#restorePlace)}
        @scroll=${this.#keepPlace}
        @click=${this.#keepPlace}
      >
        ${sheetTable(tally, change)}
      </div>
      <div class="corrections">
        <button class="tool quiet" @click=${() => change({ round, seat })}>${m.missedTurnButton()}</button>
        <button
          class="tool quiet"
          @click=${() => this.openInner('target', localDigits(String(tally.standings.target)))}
        >
          ${m.changeTarget()}
        </button>
      </div>
      ${raceChart(tally)}`;
    const actions = [
      { label: m.rulesLabel(), run: () => this.openInner('rules') },
      { label: buttons.share(), run: () => shareSheet(this.host, tallied) },
      { label: common.ok(), run: this.sheet.close, primary: true },
    ];
    return dialog({ heading: m.wholeSheetHeading(), body, close: this.sheet.close, actions, wide: true });
  }
}
