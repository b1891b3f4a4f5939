import { html, type LitElement } from 'lit';
import type { Choices, Field, Game } from '../games/game.js';
import type { StoredList } from '../storage/database.js';
import { dialog } from '../ui/dialog.js';
import { dieStyles } from '../ui/die.js';
import { helpStyles } from '../ui/help.js';
import { field, fieldStyles, settle } from './fields.js';
import { InitialsPrompt, initialsStyles } from './initials-prompt.js';
import './scoreboard.js';
import { choicesKey } from './settings.js';
import './stats.js';
import type { Venue } from './venue.js';

/** What a menu's buttons open. It is loaded after the menu, and brings its own styles. */
export class MenuPanels {
  #given: Choices = {};
  #lists: StoredList[] = [];
  #prompt: InitialsPrompt;

  constructor(
    private readonly menu: LitElement & { venue: Venue },
    private readonly game: Game,
  ) {
    this.#prompt = new InitialsPrompt(menu, menu.venue.store);
    const sheets = [dieStyles, helpStyles, fieldStyles, initialsStyles].map((styles) => styles.styleSheet!);
    menu.shadowRoot!.adoptedStyleSheets = [...menu.shadowRoot!.adoptedStyleSheets, ...sheets];
  }

  get #id(): string {
    return this.game.rules.game;
  }

  #fields = (choices: Choices): Field[] => this.game.fields(choices, this.#lists);

  async load(): Promise<void> {
    const { store } = this.menu.venue;
    const [given, lists] = await Promise.all([store.setting(choicesKey(this.#id)), store.lists(), this.#prompt.load()]);
    this.#given = { ...(given as Choices | undefined) };
    this.#lists = lists;
    this.menu.requestUpdate();
  }

  render(panel: string | undefined, unfinished: boolean): unknown {
    const { venue } = this.menu;
    const close = (): void => venue.leave({ screen: 'menu', game: this.#id });
    const show = (heading: string, body: unknown): unknown => dialog({ heading, body, close, wide: true });
    if (panel === 'new') return this.#renderStart(unfinished, close);
    this.#prompt.reset();
    switch (panel) {
      case 'help':
        return show('How to play', this.game.help());
      case 'scoreboard':
        return show(
          'Scoreboard',
          html`<parlour-scoreboard .game=${this.game} .store=${venue.store}></parlour-scoreboard>`,
        );
      case 'stats':
        return show('Stats', html`<parlour-stats .game=${this.game} .venue=${venue}></parlour-stats>`);
      case 'options':
        return show('Options', this.#renderOptions());
      default:
        return undefined;
    }
  }

  #renderStart(replacing: boolean, cancel: () => void): unknown {
    const { venue } = this.menu;
    const setup = this.game.setup(settle(this.#fields, this.#given));
    const done = (initials: string[]): void => {
      const waiting = [...initials];
      venue.pendingSetup = { ...setup, seats: setup.seats.replace(/person/g, () => waiting.shift()!) };
      venue.go({ screen: 'play', game: this.#id }, { replace: true });
    };
    return this.#prompt.render({ people: setup.seats.match(/person/g)!.length, replacing, done, cancel });
  }

  #renderOptions(): unknown {
    const { venue } = this.menu;
    const choices = settle(this.#fields, this.#given);
    const choose = (name: string, value: string): void => {
      this.#given = { ...this.#given, [name]: value };
      void venue.store.saveSetting(choicesKey(this.#id), this.#given);
      this.menu.requestUpdate();
    };
    return [
      this.#fields(choices).map((each) => field(each, choices[each.name]!, (value) => choose(each.name, value))),
      this.#id === 'hangman'
        ? html`<button class="button" @click=${() => venue.go({ screen: 'lists' })}>Word lists</button>`
        : '',
    ];
  }
}
