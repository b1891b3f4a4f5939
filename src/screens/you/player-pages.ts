/** The list of players, and the page where one is changed. */
import { css, html, type TemplateResult } from 'lit';
import { joined } from '../../storage/players/details.js';
import { calledOf, isFar, type Details, type Player } from '../../storage/players/player.js';
import type { Players } from '../../storage/players/players.js';
import { dot } from '../../text/format.js';
import { drawn } from '../../ui/drawn.js';
import { field, textBox } from '../../ui/widgets/fields.js';
import { FORWARD, icon } from '../../ui/widgets/icons.js';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/you.js';
import { worded } from '../../text/messages.js';
import { named, tidyName } from '../../text/names.js';
import { confirm } from '../shell/confirm.js';
import { initialsBox, initialsIn, initialsStyles } from '../shell/players/initials-box.js';
import { lengthFault, changePlayer } from '../shell/players/player-changes.js';
import { askForNewPlayer } from '../shell/players/player-prompt.js';
import { playerRow } from '../shell/players/player-row.js';
import { token, type TOKENS } from '../shell/players/token.js';
import type { Screen } from '../shell/screen.js';
import type { Place } from '../shell/shell.js';

export const PLAYERS: Place = { screen: 'you', detail: 'players' };
export const PLAYER = 'player/';
export const placeOf = ({ id }: Player): Place => ({ screen: 'you', detail: PLAYER + id });

const TOKEN_NAMES: Record<keyof typeof TOKENS | '', string> = worded({
  '': m.tokenLetter,
  star: m.tokenStar,
  moon: m.tokenMoon,
  crown: m.tokenCrown,
  heart: m.tokenHeart,
  boat: m.tokenBoat,
  cat: m.tokenCat,
  fish: m.tokenFish,
  leaf: m.tokenLeaf,
  hat: m.tokenHat,
  key: m.tokenKey,
  rocket: m.tokenRocket,
  bell: m.tokenBell,
});

/** Players who are out of the way, each with the button that undoes that. */
function undoList(screen: Screen, heading: string, all: Player[], label: string, undo: Partial<Details>): unknown {
  if (all.length === 0) return '';
  const item = (player: Player, at: number): TemplateResult =>
    html`<li class="person">
      ${token(player)} <b id="undo-${at}">${named(calledOf(player))}</b>
      <button class="button" aria-describedby="undo-${at}" @click=${() => changePlayer(screen.store, player.id, undo)}>
        ${label}
      </button>
    </li>`;
  return html`<h2>${heading}</h2>
    <ul class="halves">
      ${all.map(item)}
    </ul>`;
}

export function playerList(screen: Screen, players: Players): TemplateResult {
  const item = (player: Player): TemplateResult => {
    const notes = [player.name && named(player.initials), isFar(player) && m.playerFarAway()];
    const content = html`${token(player)} <b>${players.nameOf(player.id)}</b>
      <span class="soft">${notes.filter(Boolean).join(dot())}</span> ${icon(FORWARD)}`;
    return html`<li>${screen.link(placeOf(player), 'person panel', content)}</li>`;
  };
  const add = (): void => askForNewPlayer(screen, players, (player) => screen.shell.go(placeOf(player)));
  const removed = players.rows.filter(({ id, removed }) => removed && players.idOf(id) === id);
  return html`<ul class="halves">
      ${[...players.all, ...players.far].map(item)}
    </ul>
    <button class="button primary" @click=${add}>${m.newPlayerButton()}</button>
    ${undoList(screen, m.removedPlayersHeading(), removed, m.bringBackButton(), { removed: false })}`;
}

export class PlayerEditor {
  /** Only what has been changed, so that saving undoes nothing from another tab. */
  @drawn private changes: Partial<Details> = {};
  @drawn private fault = '';

  constructor(readonly host: Screen) {}

  #set(change: Partial<Details>): void {
    [this.changes, this.fault] = [{ ...this.changes, ...change }, ''];
  }

  #save(player: Player): void {
    const { changes } = this;
    const [name, initials] = [tidyName(changes.name ?? player.name), initialsIn(changes.initials ?? player.initials)];
    if (!initials) return void (this.fault = m.initialsFault());
    this.fault = lengthFault(name);
    if (this.fault) return;
    void changePlayer(this.host.store, player.id, {
      ...changes,
      ...('name' in changes && { name }),
      ...('initials' in changes && { initials }),
    });
    this.host.shell.back(PLAYERS);
  }

  #askToMerge(players: Players, player: Player, other: Player): void {
    const [name, otherName] = [players.nameOf(player.id), players.nameOf(other.id)];
    const body = m.mergeExplained({ name, otherName });
    confirm(this.host, m.mergeQuestion(), body, () =>
      this.host.store.updateAll(
        [player, other].map(({ id }, at) => ({
          kind: 'players',
          id,
          make: (stored?: Player) => stored && (at === 0 ? joined(stored, other) : joined(player, stored))[at],
        })),
      ),
    );
  }

  #askToRemove(players: Players, { id }: Player): void {
    confirm(this.host, m.removeQuestion({ name: players.nameOf(id) }), m.removeExplained(), () => {
      void changePlayer(this.host.store, id, { removed: true });
      this.host.shell.back(PLAYERS);
    });
  }

  render(players: Players, player: Player): TemplateResult {
    const [shown, save] = [{ ...player, ...this.changes }, (): void => this.#save(player)];
    const options = Object.entries(TOKEN_NAMES).map(([value, label]) => ({
      value,
      label,
      picture: token({ ...shown, token: value }),
    }));
    const others = [...players.all, ...players.far].filter((each) => each !== player);
    const merged = players.rows.filter(({ id }) => id !== player.id && players.idOf(id) === player.id);
    const merge = {
      label: m.mergeWithLabel(),
      players,
      offered: others,
      // Whoever plays here must go on being offered.
      tap: (other: Player) =>
        isFar(player) && !isFar(other)
          ? this.#askToMerge(players, other, player)
          : this.#askToMerge(players, player, other),
    };
    return html`<div class="naming">
        ${textBox(m.nameField(), shown.name, (name) => this.#set({ name }), { capitals: 'words', onEnter: save })}
        ${initialsBox(shown.initials, (initials) => this.#set({ initials }), save)}
      </div>
      ${field({ name: 'token', label: m.tokenField(), options, control: 'swatches' }, shown.token, (token) => this.#set({ token }))}
      <p class="fault" role="alert">${this.fault}</p>
      <button class="button primary" @click=${save}>${buttons.save()}</button>
      ${
        others.length > 0
          ? html`<details class="fold">
              <summary>${m.mergeHeading()}</summary>
              <p class="soft">${m.mergeHint()}</p>
              <div class="wraps">${playerRow(merge)}</div>
            </details>`
          : ''
      }
      ${undoList(this.host, m.mergedPlayersHeading(), merged, m.unmergeButton(), { into: '' })}
      <button class="tool quiet" @click=${() => this.#askToRemove(players, player)}>${m.removePlayerButton()}</button>`;
  }
}

export const playerPageStyles = css`
  ${initialsStyles}
  .person {
    --token: 36px;
    display: flex;
    align-items: center;
    gap: 0.7em;
    width: 100%;
    text-align: start;
    text-decoration: none;
  }
  .person.panel {
    padding: 0.6em;
  }
  .person b {
    flex: 1;
    overflow-wrap: anywhere;
  }
  ul.halves {
    row-gap: 0.5em;
  }
  .naming {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5em;
    gap: 8px;
  }
  .naming .initials input {
    width: 100%;
    min-width: 0;
    border-radius: 10px;
    font-size: 1.1em;
  }
  .segments.swatches {
    --token: 34px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.25em, 1fr));
  }
  .segments.swatches label {
    padding: 0.5em 0 0.3em;
    overflow-wrap: anywhere;
    font-size: 0.75em;
  }
  .swatches .token {
    margin-bottom: 0.25em;
    pointer-events: none;
  }
`;
