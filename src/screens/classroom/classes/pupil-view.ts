import { html, type TemplateResult } from 'lit';
import { hardWordsOf, progressOf, shareOf, type HardWord } from '../../../games/hangman/classes/progress.js';
import type { Week } from '../../../games/hangman/classes/weeks.js';
import type { Pupil } from '../../../games/hangman/lessons/saved.js';
import { csvFile } from '../../../storage/backup/csv.js';
import { cssVars } from '../../../ui/css-vars.js';
import * as m from '../../../text/areas/teaching.js';
import { listed, percent } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { emptyPage } from '../../shell/empty.js';
import type { Screen } from '../../shell/screen.js';
import { makeList, printAndExport } from '../results/actions.js';
import { localTime, ROUNDS, shortDay } from '../results/grid-view.js';
import { resultsOfWeek } from '../results/places.js';
import { isLow, weekInFigures } from './weeks-view.js';

const [WORDS_SHOWN, WORDS_LISTED] = [40, 20];

function hardWordRow({ entry, round, missed, tries, written, isMended }: HardWord): TemplateResult {
  return html`<tr>
    <th scope="row">
      <bdi>${entry.word}</bdi> ${isMended ? html`<span class="mark">${m.rightLastTime()}</span>` : ''}
    </th>
    <td class="left">
      ${listed(written.map(named)) || html`<i class="soft">${round === 'marks' ? m.wordNotGuessed() : m.wordSkipped()}</i>`}
    </td>
    <td class="day">${m.missedOfTries({ missed, tries })}</td>
  </tr>`;
}

function hardWords(words: HardWord[]): TemplateResult {
  if (words.length === 0) return html`<p>${m.noWordsToWorkOn()}</p>`;
  const more = words.length - WORDS_SHOWN;
  return html`<table translate="no">
      <thead>
        <tr>
          <th scope="col" class="left">${m.columnWord()}</th>
          <th scope="col" class="left">${m.columnWrote()}</th>
          <th scope="col">${m.columnTimesMissed()}</th>
        </tr>
      </thead>
      ${words.slice(0, WORDS_SHOWN).map(hardWordRow)}
    </table>
    ${more > 0 ? html`<p class="soft">${m.moreWordsInCsv({ count: more })}</p>` : ''}`;
}

/** One pupil's weeks, and the words that they keep missing. */
export function pupilView(screen: Screen, pupil: Pupil, weeks: Week[]): TemplateResult {
  const scores = progressOf([pupil], weeks)[0]?.scores ?? [];
  const [overall, words] = [shareOf(scores), hardWordsOf(pupil, weeks)];
  const done = weeks.flatMap(({ list }, at) => (scores[at] ? { list, ...scores[at] } : []));
  if (done.length === 0) return emptyPage('hangman', m.nothingHandedIn({ name: named(pupil.name) }));
  const csv = (): string =>
    csvFile([
      ['List', 'Task', 'Finished', 'Right', 'Tried', 'Out of', 'First attempt'],
      ...done.map(({ list, round, endedAt, found, tried, outOf, isRetry }) => [
        list.name,
        ROUNDS[round],
        localTime(endedAt),
        found,
        tried,
        outOf,
        isRetry ? 'no' : 'yes',
      ]),
      [],
      ['Word to work on', 'Wrote', 'Missed', 'Tried'],
      ...words.map(({ entry, missed, tries, written }) => [entry.word, written.join(', '), missed, tries]),
    ]);
  const entries = words.slice(0, WORDS_LISTED).map(({ entry }) => entry);
  // A list's name travels in its link, so it must not be the pupil's.
  const list = (): Promise<void> =>
    makeList(screen.shell, {
      name: m.practiceListName({ date: shortDay(Date.now()) }),
      entries,
      lesson: done.at(-1)!.list.lesson,
    });
  const label = words.length > entries.length ? m.listTopWords({ count: entries.length }) : m.listTheseWords();
  const weekRow = ({ list, ...score }: (typeof done)[number]): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${screen.link(resultsOfWeek(list.id), '', named(list.name))}
        <span class="soft day">${shortDay(score.endedAt)}</span>
      </th>
      <td class="bar">
        <span class=${isLow(shareOf([score])) ? 'low' : ''} ${cssVars({ share: score.found / score.outOf })}></span>
      </td>
      <td>${weekInFigures(score)}</td>
    </tr>`;
  return html`<div class="row screen-only">
      ${entries.length > 0 ? html`<button class="button primary" @click=${list}>${label}</button>` : ''}
      ${printAndExport(pupil.name, csv)}
    </div>
    <div class="halves pupil">
      <section class="panel stack">
        <h2>${m.wordsToWorkOn()}</h2>
        ${hardWords(words)}
      </section>
      <section class="panel stack">
        <h2>${overall === undefined ? m.progressHeading() : m.progressWithShare({ percent: percent(overall) })}</h2>
        <table translate="no">
          ${done.toReversed().map(weekRow)}
        </table>
        <p class="soft">${m.scoreKey()}</p>
      </section>
    </div>`;
}
