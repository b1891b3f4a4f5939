import { html } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import { withoutFriend } from '../../../games/by-link.js';
import { settle, type Choices, type Field } from '../../../games/fields.js';
import type { Game, Setup } from '../../../games/game.js';
import type { Players } from '../../../storage/players/players.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { dialog, dialogStyles } from '../../../ui/widgets/dialog.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { field, fieldStyles } from '../../../ui/widgets/fields.js';
import { helpStyles } from '../../../ui/widgets/help.js';
import { savedFor } from '../../shell/game-setup.js';
import type { Screen } from '../../shell/screen.js';
import { choicesKey } from '../../shell/settings.js';
import type { Live } from '../../shell/stored/live.js';
import '../stats/scoreboard.js';
import '../stats/stats.js';
import { opponentCards, opponentRow, opponentStyles } from './opponents.js';
import { peopleFor, Start } from './start.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as common from '../../../text/areas/common.js';
import * as m from '../../../text/areas/menus.js';

/** The parts of a menu that need its game: the options, and what its buttons open. They bring their own styles. */
export class MenuPanels {
  #stored: Live<[given: unknown, saved: Saved[], hasOwn: boolean]>;
  #start?: Start;

  constructor(
    private readonly menu: Screen,
    private readonly game: Game,
  ) {
    this.#stored = menu.live(['settings', 'saved'], (store) =>
      Promise.all([
        store.setting(choicesKey(game.rules.game)),
        savedFor(game, store),
        !!game.saves && store.saved(game.saves.kind).then(({ length }) => length > 0),
      ]),
    );
    adopt(menu, dialogStyles, dieStyles, helpStyles, fieldStyles, opponentStyles, ...(game.styles ?? []));
  }

  get #id(): string {
    return this.game.rules.game;
  }

  #fields = (choices: Choices): Field[] => {
    const fields = this.game.fields(choices, this.#saved);
    return this.menu.shell.site ? fields : withoutFriend(fields);
  };

  get #choices(): Choices {
    return settle(this.#fields, { ...(this.#stored.value![0] as Choices | undefined) });
  }

  get #saved(): Saved[] {
    return this.#stored.value![1];
  }

  get #setup(): Setup {
    return this.game.setup(this.#choices, this.#saved);
  }

  /** How many seats are for people. */
  get people(): number {
    return peopleFor(this.#setup);
  }

  /** What Play will start. */
  get setupInWords(): string {
    const choices = this.#choices;
    const fields = this.#fields(choices);
    const chosen = (name: string): string =>
      fields.find((each) => each.name === name)?.options.find(({ value }) => value === choices[name])?.label ?? '';
    return this.game.labels.setup(choices, chosen);
  }

  /** What a field's control needs: the field, its choice, and a way to change that. */
  #bound(each: Field): [Field, string, (value: string) => void] {
    const choose = (value: string): void =>
      void this.menu.store.changeFields(choicesKey(this.#id), { [each.name]: value });
    return [each, this.#choices[each.name]!, choose];
  }

  get #opponent(): Field | undefined {
    return this.#fields(this.#choices).find(({ isOpponent }) => isOpponent);
  }

  renderOpponent(): unknown {
    const showAll = (): void => this.menu.shell.go({ screen: 'menu', game: this.#id, detail: 'opponents' });
    return this.#opponent && opponentRow(...this.#bound(this.#opponent), showAll);
  }

  render(panel: string | undefined, players: Players, inSlot: StoredGame[]): unknown {
    const [{ shell }, game] = [this.menu, this.#id];
    const close = (): void => shell.leave({ screen: 'menu', game });
    const show = (heading: string, body: unknown): unknown => dialog({ heading, body, close, wide: true });
    const actions = [
      { label: common.ok(), run: close },
      {
        label: buttons.play(),
        run: () => shell.go({ screen: 'menu', game, detail: 'new' }, { replace: true }),
        primary: true,
      },
    ];
    const choose = (heading: string, body: unknown): unknown => dialog({ heading, body, close, actions, wide: true });
    if (panel !== 'new') this.#start = undefined;
    switch (panel) {
      case 'new':
        return (this.#start ??= new Start(this.menu)).render(this.#setup, players, inSlot, close);
      case 'help':
        return show(m.helpHeading(), this.game.help(this.#choices, this.#saved));
      case 'scoreboard':
        return show(
          m.scoreboardHeading(),
          html`<parlour-scoreboard
            .game=${this.game}
            .saved=${this.#saved}
            .store=${shell.store}
          ></parlour-scoreboard>`,
        );
      case 'stats':
        return show(m.statsHeading(), html`<parlour-stats .game=${this.game} .shell=${shell}></parlour-stats>`);
      case 'options':
        return choose(m.optionsHeading(), this.#renderOptions());
      case 'opponents': {
        const opponent = this.#opponent;
        // Play is offered once it would be against one of them.
        const isChosen = opponent?.options.some(({ value, card }) => card && value === this.#choices[opponent.name]);
        return (
          opponent?.onMenu && (isChosen ? choose : show)(m.regularsHeading(), opponentCards(...this.#bound(opponent)))
        );
      }
      default:
        return undefined;
    }
  }

  #renderOptions(): unknown {
    const [{ saves }, editing] = [this.game, this.game.editing?.(this.#choices)];
    const link = (label: string, detail?: string): unknown =>
      html`<button class="button" @click=${() => this.menu.shell.go({ screen: saves!.screen, detail })}>
        ${label}
      </button>`;
    return [
      this.#fields(this.#choices).map((each) => field(...this.#bound(each))),
      editing && link(editing.label, editing.detail),
      saves && (!editing || this.#stored.value![2]) ? link(saves.label) : '',
    ];
  }
}
