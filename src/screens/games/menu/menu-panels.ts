import { html } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import { settle, type Choices, type Field } from '../../../games/fields.js';
import type { Game } from '../../../games/game.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { dialog, dialogStyles } from '../../../ui/widgets/dialog.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { helpStyles } from '../../../ui/widgets/help.js';
import { field, fieldStyles } from '../../../ui/widgets/fields.js';
import { InitialsPrompt, initialsStyles } from './initials-prompt.js';
import '../stats/scoreboard.js';
import { choicesKey } from '../../shell/settings.js';
import '../stats/stats.js';
import type { Screen } from '../../shell/screen.js';
import type { Live } from '../../shell/stored/live.js';

/** What a menu's buttons open. It is loaded after the menu, and brings its own styles. */
export class MenuPanels {
  #stored: Live<[given: unknown, saved: Saved[]]>;
  #prompt: InitialsPrompt;

  constructor(
    private readonly menu: Screen,
    private readonly game: Game,
  ) {
    this.#prompt = new InitialsPrompt(menu);
    this.#stored = menu.live(['settings', 'saved'], (store) =>
      Promise.all([store.setting(choicesKey(game.rules.game)), game.saves ? store.saved(game.saves.kind) : []]),
    );
    adopt(menu, dialogStyles, dieStyles, helpStyles, fieldStyles, initialsStyles);
  }

  get #id(): string {
    return this.game.rules.game;
  }

  #fields = (choices: Choices): Field[] => this.game.fields(choices, this.#saved);

  get #choices(): Choices {
    return settle(this.#fields, { ...(this.#stored.value![0] as Choices | undefined) });
  }

  get #saved(): Saved[] {
    return this.#stored.value![1];
  }

  /** What Play will start. */
  get setupInWords(): string {
    const choices = this.#choices;
    const fields = this.#fields(choices);
    const chosen = (name: string): string =>
      fields.find((each) => each.name === name)?.options.find(({ value }) => value === choices[name])?.label ?? '';
    return this.game.labels.setup(choices, chosen);
  }

  render(panel: string | undefined, begun: boolean): unknown {
    const { shell } = this.menu;
    const close = (): void => shell.leave({ screen: 'menu', game: this.#id });
    const show = (heading: string, body: unknown): unknown => dialog({ heading, body, close, wide: true });
    if (panel === 'new') return this.#renderStart(begun, close);
    this.#prompt.reset();
    switch (panel) {
      case 'help':
        return show('How to play', this.game.help(this.#choices, this.#saved));
      case 'scoreboard':
        return show(
          'Scoreboard',
          html`<parlour-scoreboard
            .game=${this.game}
            .saved=${this.#saved}
            .store=${shell.store}
          ></parlour-scoreboard>`,
        );
      case 'stats':
        return show('Stats', html`<parlour-stats .game=${this.game} .shell=${shell}></parlour-stats>`);
      case 'options':
        return show('Options', this.#renderOptions());
      default:
        return undefined;
    }
  }

  #renderStart(replacing: boolean, cancel: () => void): unknown {
    const { shell } = this.menu;
    const setup = this.game.setup(this.#choices, this.#saved);
    const done = (initials: string[]): void => {
      const waiting = [...initials];
      shell.pendingSetup = { ...setup, seats: setup.seats.replace(/person/g, () => waiting.shift()!) };
      shell.go({ screen: 'play', game: this.#id }, { replace: true });
    };
    return this.#prompt.render({ people: setup.seats.match(/person/g)!.length, replacing, done, cancel });
  }

  #renderOptions(): unknown {
    const { shell } = this.menu;
    const { saves } = this.game;
    const choices = this.#choices;
    const choose = (name: string, value: string): void =>
      void shell.store.changeFields(choicesKey(this.#id), { [name]: value });
    return [
      this.#fields(choices).map((each) => field(each, choices[each.name]!, (value) => choose(each.name, value))),
      saves && html`<button class="button" @click=${() => shell.go({ screen: saves.screen })}>${saves.label}</button>`,
    ];
  }
}
