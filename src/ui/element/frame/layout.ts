import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameState } from '../../../core/rules.js';
import { keyed } from '../../keyed.js';
import * as m from '../../../text/areas/table.js';
import { gameLog } from './game-bar.js';
import type { Voice } from '../play/voice.js';

const LOG_COLUMN_LINES = 30;

/** What fills each place of a game in play. */
export interface Layout<State> {
  /** Changes with the game, whose pieces then do not glide from the last one's places, and with the language. */
  key: string;
  scores: unknown;
  table: unknown;
  coach: unknown;
  /** Takes the place of what the voice would say. */
  remark?: string;
  actions: unknown;
  history: readonly State[];
  voice: Voice<State>;
  /** A replay asks for no move. */
  readonly: boolean;
  onTableTap: () => void;
}

export function layout<State extends GameState>(parts: Layout<State>): TemplateResult {
  const { key, history, voice } = parts;
  const state = history.at(-1)!;
  const prompt = state.over || (parts.readonly && history.length > 1) ? '' : voice.prompt(state);
  return html`<div class="scores">${keyed(key, parts.scores)}<slot name="scores"></slot></div>
    <div class="stage">
      <div class="rim">
        <div class="table" part="table" @click=${{ handleEvent: parts.onTableTap, capture: true }}>
          ${keyed(key, parts.table)}
        </div>
      </div>
      ${parts.coach}
    </div>
    <p class="message" part="message">${parts.remark ?? `${voice.event(state)} ${prompt}`}</p>
    <div class="actions">${parts.actions}<slot name="actions"></slot></div>
    <div class="log-column" role="group" aria-label=${m.log()} tabindex="0">
      <h3 aria-level="2">${m.log()}</h3>
      ${guard([state, key], () => gameLog(history.slice(-LOG_COLUMN_LINES).map(voice.event)))}
    </div>`;
}
