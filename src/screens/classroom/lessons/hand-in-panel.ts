import { html, type TemplateResult } from 'lit';
import { MAX_PLAYER_NAME } from '../../../core/game-logic.js';
import { partsOf, resembles } from '../../../games/hangman/classes/names.js';
import { packHandIn } from '../../../games/hangman/lessons/hand-in.js';
import type { Run } from '../../../games/hangman/lessons/saved.js';
import { pupilOf, withSteps } from '../../../games/hangman/lessons/steps.js';
import { isVersionOf } from '../../../games/hangman/lessons/versions.js';
import { calledOf, isEarlierId, type Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import { drawn } from '../../../ui/drawn.js';
import { textBox } from '../../../ui/widgets/fields.js';
import { actionButton, type Action } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/lesson.js';
import { faultInWords } from '../../../text/faults.js';
import { named, tidyName } from '../../../text/names.js';
import { setLineup } from '../../shell/players/lineup.js';
import { changePlayer, playerCalled } from '../../shell/players/player-changes.js';
import { MAX_QR_LENGTH } from '../../shell/qr-code.js';
import type { Screen } from '../../shell/screen.js';
import { share, showCode } from '../../shell/share.js';
import { runsIn, startOf } from './runs.js';

/** Empty for a name that a hand-in can carry. */
export function nameFault(name: string): string {
  if (!name) return m.typeNameFirst();
  return name.length > MAX_PLAYER_NAME ? m.nameTooLong({ most: MAX_PLAYER_NAME }) : '';
}

/** The id of a player from before there were ids is their name, which another child may have elsewhere. */
const markOf = ({ id }: Player, own: Run[]): unknown =>
  isEarlierId(id) ? [id, Math.min(...own.map(({ startedAt }) => startedAt))] : id;

/** Starting again after seeing some answers must not pass for a first attempt. */
function attemptOf(latest: Run, own: Run[]): number {
  const played = own.filter(
    (run) => run.listId && run.startedAt < latest.startedAt && run.steps.some(([kind]) => kind === 'move'),
  );
  return 1 + played.filter((run) => isVersionOf(latest, run)).length;
}

/** Hands in a finished run, and then makes way for the next pupil. */
export class HandInPanel {
  @drawn private fault = '';
  /** What is in the name box, while there is one. */
  @drawn private typed?: string;

  constructor(readonly host: Screen) {}

  get #resultsUrl(): string | undefined {
    const { site, lesson } = this.host.shell;
    return site?.urlOf({ screen: 'results' }) ?? lesson?.resultsUrl;
  }

  /** A mended name stays its player's. Under another's name, the run becomes theirs. */
  #playerFor(pupil: string, own: Player, players: Players): Player {
    const { store } = this.host;
    const isMending = !own.name || resembles(partsOf(pupil), partsOf(own.name));
    if (own.removed) return playerCalled(store, players, pupil);
    if (pupil === calledOf(own)) return own;
    if (!isMending || (players.called(pupil) ?? own) !== own) return playerCalled(store, players, pupil);
    void changePlayer(store, own.id, { name: pupil });
    return own;
  }

  #nextPupil({ listId }: Run): Action {
    const run = (): void => {
      this.host.shell.leave(startOf(listId!));
      void setLineup(this.host, []);
    };
    return { label: m.nextPupil(), run, primary: true };
  }

  async #handIn(run: Run, pupil: string, players: Players): Promise<void> {
    const { host } = this;
    this.fault = nameFault(pupil);
    if (this.fault) return;
    const player = this.#playerFor(pupil, players.get(run.player ?? ''), players);
    const signed = (stored: Run): Run =>
      pupilOf(stored) === pupil && stored.player === player.id
        ? stored
        : { ...withSteps(stored, ['pupil', pupil]), player: player.id };
    void setLineup(host, [player]);
    await host.store.updateAll([
      { kind: 'runs', id: run.id, make: (stored?: Run) => stored && signed(stored) },
      // Its practice, if that is on show, goes with it.
      { kind: 'runs', id: host.place.detail!, make: (stored?: Run) => stored && { ...stored, player: player.id } },
    ]);
    this.typed = undefined;
    const own = (await runsIn(host.store)).filter((each) => each.player === player.id);
    const title = m.handInTitle({ pupil: named(pupil), list: named(run.name) });
    const link = {
      ...{ heading: m.handInHeading(), title, text: title, fileName: `${pupil} - ${run.name}.txt` },
      url: `${this.#resultsUrl}#${await packHandIn(signed(run), pupil, markOf(player, own), attemptOf(run, own))}`,
      hint: m.handInHint(),
      note: m.handInNote(),
    };
    const otherWays = { label: m.sendAsLink(), run: () => share(host, link) };
    if (link.url.length > MAX_QR_LENGTH) otherWays.run();
    else showCode(host, link, [otherWays, this.#nextPupil(run)]);
  }

  render(run: Run, players: Players): TemplateResult | undefined {
    if (!this.#resultsUrl || !run.listId || run.teams) return undefined;
    const known = pupilOf(run) ?? calledOf(players.get(run.player ?? ''));
    const handIn = (): void =>
      void this.#handIn(run, tidyName(this.typed ?? known), players).catch(
        (error) => (this.fault = faultInWords(error)),
      );
    const changeName = async (): Promise<void> => {
      this.typed = known;
      await this.host.updateComplete;
      this.host.renderRoot.querySelector('input')?.focus();
    };
    const isHandedIn = pupilOf(run) !== undefined && this.typed === undefined;
    return html`<section class="panel stack" aria-label=${m.forYourTeacher()}>
      ${
        known && this.typed === undefined
          ? html`<div class="signed">
              <b dir="auto">${known}</b> <button class="tool quiet" @click=${changeName}>${m.changeName()}</button>
            </div>`
          : textBox(m.yourName(), this.typed ?? '', (name) => (this.typed = name), {
              capitals: 'words',
              onEnter: handIn,
            })
      }
      <div class="row">
        ${actionButton({ label: m.handInButton(), run: handIn, primary: !isHandedIn })}
        ${isHandedIn ? actionButton(this.#nextPupil(run)) : ''}
      </div>
      <p class="fault" role="alert">${this.fault}</p>
    </section>`;
  }
}
