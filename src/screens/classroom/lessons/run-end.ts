import { css, html, type TemplateResult } from 'lit';
import { MAX_PLAYER_NAME } from '../../../core/game-logic.js';
import { messageOf } from '../../../core/check.js';
import { packHandIn } from '../../../games/hangman/lessons/hand-in.js';
import { marksOf } from '../../../games/hangman/lessons/marks.js';
import { foundInWords, markInWords, winnersOf } from '../../../games/hangman/lessons/run-words.js';
import { keyOf, missedIn } from '../../../games/hangman/lessons/run.js';
import { type Run, type Step } from '../../../games/hangman/lessons/saved.js';
import { pupilOf, recordsOf, withSteps } from '../../../games/hangman/lessons/steps.js';
import { drawn } from '../../../ui/drawn.js';
import { named, tidyName } from '../../../ui/words/names.js';
import { confirm } from '../../shell/confirm.js';
import { textBox } from '../../../ui/widgets/fields.js';
import type { Screen } from '../../shell/screen.js';
import { share } from '../../shell/share.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { placeAfter, runsIn, startRun } from './runs.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import { PLAYER_TOPICS, setLineup } from '../../shell/players/lineup.js';
import { changePlayer, playerCalled } from '../../shell/players/player-changes.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import type { InPlay } from '../../shell/stored/in-play.js';
import type { Live } from '../../shell/stored/live.js';
import { teamScores } from './team-scores.js';

/** The end of a list: how each word went, and what to do next. */
export class RunEnd {
  #name?: string;
  @drawn private fault = '';
  /** `name` is the one to offer for handing in. */
  #pupil: Live<{ players: Players; name: string } | undefined>;

  constructor(
    private readonly host: Screen,
    private readonly run: InPlay<Run>,
  ) {
    this.#pupil = host.live(['saved', ...PLAYER_TOPICS], async (store) => {
      const [run] = await store.saved<Run>('runs', host.place.detail ?? '');
      if (run?.endedAt === undefined || !Array.isArray(run.entries)) return undefined;
      const players = await playersIn(store);
      const { name } = players.get(run.player ?? '');
      // If they have handed this list in already, this may well be the next pupil on the same device.
      const isAgain = (await runsIn(store)).some(
        (each) => pupilOf(each) === name && keyOf(each.entries) === keyOf(run.entries),
      );
      return { players, name: pupilOf(run) ?? (isAgain ? '' : name) };
    });
  }

  get #typed(): string {
    return this.#name ?? this.#pupil.value?.name ?? '';
  }

  /** The run becomes that of whoever has this name. Its player takes the name if they have none yet. */
  #sign(run: Run, pupil: string): void {
    const [{ host }, { players }] = [this, this.#pupil.value!];
    const own = players.get(run.player ?? '');
    const takesName = !own.removed && !own.name && (players.called(pupil) ?? own) === own;
    const player = takesName ? own : playerCalled(host.store, players, pupil);
    if (takesName) void changePlayer(host.store, own.id, { name: pupil });
    else void setLineup(host, [player]);
    void this.run.change((stored) => ({ ...withSteps(stored, ['pupil', pupil]), player: player.id }));
  }

  get #resultsUrl(): string | undefined {
    const { site, resultsUrl } = this.host.shell;
    return site?.urlOf({ screen: 'results' }) ?? resultsUrl;
  }

  async #handIn(run: Run): Promise<void> {
    const pupil = tidyName(this.#typed);
    try {
      if (!pupil) throw new Error('Type your name first.');
      if (pupil.length > MAX_PLAYER_NAME) throw new Error(`A name can have up to ${MAX_PLAYER_NAME} characters.`);
      const title = `${named(pupil)}: ${named(run.name)}`;
      const url = `${this.#resultsUrl}#${await packHandIn(run, pupil)}`;
      const note = 'Give your teacher the link, the QR code or the file. Nothing is sent until you do.';
      if (pupil !== pupilOf(this.run.latest!)) this.#sign(run, pupil);
      share(this.host, { heading: 'Hand in', title, text: title, url, note, fileName: `${pupil} - ${run.name}.txt` });
      this.fault = '';
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #renderHandIn(run: Run): TemplateResult {
    return html`<section class="panel stack" aria-label="For your teacher">
      <div class="row">
        ${textBox('Your name', this.#typed, (name) => (this.#name = name), { capitals: 'words', onEnter: () => void this.#handIn(run) })}
        <button class="button primary" @click=${() => this.#handIn(run)}>Hand in</button>
      </div>
      <p class="fault" role="alert">${this.fault}</p>
    </section>`;
  }

  #askToDelete({ id, name }: Run): void {
    const { store, shell } = this.host;
    confirm(
      this.host,
      'Delete this game?',
      `This game of “${named(name)}” will be gone for good. The word list stays.`,
      async () => {
        await store.update('runs', id, () => undefined);
        shell.back({ screen: 'lists' });
      },
    );
  }

  render(run: Run, take: (step: Step) => void): TemplateResult {
    const [{ shell }, marks, missed] = [this.host, marksOf(run), missedIn(run)];
    const found = marks.filter((mark) => mark?.found).length;
    const practise = (): Promise<void> => startRun(shell, { name: run.name, entries: missed, lesson: run.lesson });
    const outcome = html`<div class="outcome">
      <h2>${run.teams ? winnersOf(run) : found === run.entries.length ? 'Every word found!' : 'List finished'}</h2>
      <p>${foundInWords(run)}</p>
    </div>`;
    const { players } = this.#pupil.value ?? {};
    if (players && run.player && !players.runsOf()(run) && !players.get(run.player).removed)
      return html`${outcome}
        <p>Only ${players.nameOf(run.player)} can see these words, and hand them in.</p>
        ${whoIsPlaying(this.host, players)}`;
    return html`${outcome} ${savedNotes(shell.store, 'runs', run)} ${run.teams ? teamScores(run, take) : ''}
      ${this.#resultsUrl && run.listId && !run.teams ? this.#renderHandIn(run) : ''}
      <div class="row">
        ${missed.length > 0 ? html`<button class="button" @click=${practise}>Practise missed words</button>` : ''}
        <button class="button" @click=${() => shell.leave(placeAfter(shell))}>OK</button>
      </div>
      <table>
        <caption class="unseen">
          How each word went
        </caption>
        ${recordsOf(run).map(({ options: { word, language } }, at) =>
          marks[at]
            ? html`<tr class=${marks[at].found ? '' : 'missed'}>
                <th scope="row">
                  <span aria-hidden="true">${marks[at].found ? '✓' : '✗'}</span>
                  <bdi lang=${language ?? 'en'} translate="no">${word}</bdi>
                </th>
                <td>${markInWords(marks[at])}</td>
              </tr>`
            : '',
        )}
      </table>
      <button class="tool quiet" @click=${() => this.#askToDelete(run)}>Delete this game</button>`;
  }
}

export const runEndStyles = css`
  .outcome {
    padding: 1.2em 0.8em;
    border-radius: 16px;
    text-align: center;
    color: var(--cream);
    background: radial-gradient(circle at 50% 25%, #ffffff1f, #0000 70%) var(--felt);
  }
  .outcome h2 {
    font-size: clamp(1.5em, 7cqmin, 3.4em);
  }
  th {
    overflow-wrap: anywhere;
  }
  th span {
    color: var(--good);
  }
  .missed :is(span, td) {
    color: var(--bad);
  }
`;
