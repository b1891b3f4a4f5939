import { css, html, type TemplateResult } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import type { Choices } from '../../../games/fields.js';
import { editing, rulesField, rulesNamed, usualTarget } from '../../../games/throw-six/fields.js';
import { SHEET_LIMITS } from '../../../games/throw-six/logic/pad/sheet.js';
import { calledOf, newPlayer, type Player } from '../../../storage/players/player.js';
import { Players } from '../../../storage/players/players.js';
import { drawn } from '../../../ui/drawn.js';
import { textBox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/score-pad.js';
import { nameKey, tidyName } from '../../../text/names.js';
import { readNumber } from '../../../text/read-number.js';
import { livePlayers } from '../../shell/players/lineup.js';
import { playerCalled } from '../../shell/players/player-changes.js';
import { playerRow } from '../../shell/players/player-row.js';
import type { Screen } from '../../shell/screen.js';
import { PAD_CHOICES } from '../../shell/settings.js';
import { Draft } from '../../shell/stored/draft.js';
import type { Live } from '../../shell/stored/live.js';
import { localDigits } from '../local-digits.js';
import { rulesSelect } from './rules-choice.js';
import type { Table } from './sheets.js';
import { nameFault, seatedTwice, targetFault } from './typed.js';

interface Fields {
  /** For each seat a player's id, or a name that becomes a player when the game starts. */
  names: string[];
  /** Until it is typed, it follows the rules. */
  target?: string;
}

/** Who is playing, in what order, and by which rules. */
export class NewSheetForm {
  @drawn private fault = '';
  @drawn private typed = '';
  readonly draft: Draft<Fields>;
  #chosen: Live<unknown>;
  #players: Live<Players>;

  constructor(private readonly host: Screen) {
    this.draft = new Draft<Fields>(host, 'sheets/new', () => ({ names: [] }));
    host.live([], () => this.draft.open());
    this.#chosen = host.live(['settings'], (store) => store.setting(PAD_CHOICES));
    this.#players = livePlayers(host);
  }

  /** They are remembered as a game's options are, so that House rules can choose them too. */
  get #rules(): string {
    return (this.#chosen.value as Choices | undefined)?.rules ?? 'farkle';
  }

  #choose = (rules: string): void => {
    this.fault = '';
    void this.host.store.changeFields(PAD_CHOICES, { rules });
  };

  #playerFor(seat: string): Player {
    const players = this.#players.value!;
    const known = players.rows.some(({ id }) => id === seat) ? players.get(seat) : players.called(seat);
    return known ?? newPlayer(nameKey(seat), 0, { name: tidyName(seat) });
  }

  get #seated(): Player[] {
    const all = this.draft.fields.names.filter(tidyName).map((seat) => this.#playerFor(seat));
    return [...new Map(all.map((player) => [player.id, player])).values()].filter(({ removed }) => !removed);
  }

  #seat(seated: Player[]): void {
    this.fault = seated.length > SHEET_LIMITS.players ? m.tooManyPlayers({ most: SHEET_LIMITS.players }) : '';
    if (!this.fault) this.draft.set({ names: seated.map(({ id, name, initials }) => (initials ? id : name)) });
  }

  #tap = (player: Player): void => {
    const others = this.#seated.filter(({ id }) => id !== player.id);
    this.#seat(others.length < this.#seated.length ? others : [...others, player]);
  };

  #add = (): void => {
    const name = tidyName(this.typed);
    const player = this.#playerFor(name);
    this.fault = nameFault(name) || (this.#seated.some(({ id }) => id === player.id) ? seatedTwice(name) : '');
    if (!this.fault) this.#seat([...this.#seated, player]);
    if (!this.fault) this.typed = '';
    this.host.renderRoot.querySelector<HTMLElement>('#name')?.focus();
  };

  async #finish(saved: readonly Saved[], start: (table: Table) => void): Promise<void> {
    // Rules that were chosen a moment ago may still be on their way to the store.
    await this.host.catchUp();
    if (this.draft.isSpent) return;
    if (this.typed.trim()) this.#add();
    if (this.typed.trim()) return;
    const [seated, rules] = [this.#seated, rulesNamed(this.#rules, saved)];
    if (!rules) return void (this.fault = m.rulesGone());
    const target = this.draft.fields.target === undefined ? usualTarget(rules) : readNumber(this.draft.fields.target);
    this.fault = seated.length < 2 ? m.tooFewPlayers() : targetFault(target);
    if (this.fault) return;
    const all = seated.map((each) =>
      each.initials ? each : playerCalled(this.host.store, this.#players.value!, each.name),
    );
    start({ players: all.map(calledOf), ids: all.map(({ id }) => id), rules, target });
  }

  #renderPlayers(): unknown {
    const seated = this.#seated;
    const fresh = seated.filter(({ initials }) => !initials).map((each, at) => ({ ...each, madeAt: Date.now() + at }));
    const players = new Players([...this.#players.value!.rows, ...fresh]);
    if (players.all.length === 0) return '';
    const chosen = seated.map(({ id }) => id);
    return html`<p class="soft">${m.tapPlayersHint()}</p>
      <div class="wraps">
        ${playerRow({ label: m.whoIsPlayingLabel(), players, chosen, isNumbered: true, tap: this.#tap })}
      </div>`;
  }

  render(saved: readonly Saved[], start: (table: Table) => void): TemplateResult {
    const rules = rulesNamed(this.#rules, saved);
    const target = this.draft.fields.target ?? (rules ? localDigits(String(usualTarget(rules))) : '');
    const type = (text: string): void => void ([this.typed, this.fault] = [text, '']);
    const setTarget = (text: string): void => {
      this.draft.set({ target: text });
      this.fault = '';
    };
    const { label, detail } = editing({ rules: this.#rules });
    return html`${this.#renderPlayers()}
      <div class="adding">
        ${textBox(m.addPlayerLabel(), this.typed, type, { id: 'name', capitals: 'words', onEnter: this.#add })}
        <button class="button" @click=${this.#add}>${m.addPlayerButton()}</button>
      </div>
      <p class="fault" role="alert">${this.fault}</p>
      <div class="pair">
        ${rulesSelect(saved, this.#rules, this.#choose)}
        ${textBox(m.targetLabel(), target, setTarget, { mode: 'numeric' })}
      </div>
      <p class="soft">
        ${rulesField(saved).options.find(({ value }) => value === this.#rules)?.hint}
        ${rules && this.host.link({ screen: 'rules', detail }, '', label)}
      </p>
      <button class="button primary" @click=${() => this.#finish(saved, start)}>${buttons.start()}</button>`;
  }
}

export const newSheetStyles = css`
  .pair,
  .adding {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: end;
    gap: 8px;
  }
  .adding {
    grid-template-columns: minmax(0, 1fr) auto;
  }
`;
