import { html, type TemplateResult } from 'lit';
import type { SavedKind } from '../../core/game-logic.js';
import { groupBy } from '../../core/group-by.js';
import type { Fault } from '../../storage/backup/checks.js';
import type { Preview } from '../../storage/backup/import.js';
import type { Arrival } from '../../storage/backup/merge-saved.js';
import { calledOf, type Player } from '../../storage/players/player.js';
import * as m from '../../text/areas/settings.js';
import { faultInWords } from '../../text/faults.js';
import { listed } from '../../text/format.js';
import { named } from '../../text/names.js';
import { someOf } from '../../text/some-of.js';
import { savedName } from '../../text/saved-names.js';

const FAULTS_LISTED = 200;
const CHANGES_LISTED = 50;

/** What each kind of thing in a backup is called, and how it is counted. */
const KINDS: Record<Fault['kind'], [label: () => string, amount: (values: { count: number }) => string]> = {
  games: [m.kindGame, m.amountOfGame],
  players: [m.kindPlayer, m.amountOfPlayer],
  lists: [m.kindWordList, m.amountOfWordList],
  rules: [m.kindHouseRules, m.amountOfHouseRules],
  sheets: [m.kindScoreSheet, m.amountOfScoreSheet],
  runs: [m.kindWordListGame, m.amountOfWordListGame],
  lessons: [m.kindClassList, m.amountOfClassList],
  handIns: [m.kindPupilResult, m.amountOfPupilResult],
  classes: [m.kindClass, m.amountOfClass],
};

const count = (kind: Fault['kind'], amount: number): string => KINDS[kind][1]({ count: amount });
const labelOf = (kind: Fault['kind']): string => KINDS[kind][0]();

const namesOf = (players: Player[]): string => someOf(players.map(calledOf));

export function changesAnything({ batches, newer, saved, players, settings }: Preview): boolean {
  return batches.length + newer.length + saved.length + players.puts.length + settings.length > 0;
}

/** "4 games and 1 word list", or nothing. */
function amounts(games: number, saved: { kind: SavedKind }[], players: number): string {
  const kinds = [...new Set(saved.map(({ kind }) => kind))];
  const counts = kinds.map((kind) => count(kind, saved.filter((each) => each.kind === kind).length));
  return listed([
    ...(games > 0 ? [count('games', games)] : []),
    ...counts,
    ...(players > 0 ? [count('players', players)] : []),
  ]);
}

export function importedInWords({ newGames, laterGames, newer, saved, players }: Preview): string {
  const all = amounts(
    newGames + laterGames + newer.length,
    saved.filter(({ effect }) => effect !== 'removes'),
    players.added.length,
  );
  return all ? m.imported({ amounts: all }) : m.importedChanges();
}

/** "Word list: “Week 4” and “Week 5”", for each kind. */
function addedByName(added: Arrival[]): string[] {
  return [...groupBy(added, ({ kind }) => kind).values()].map((arrivals) => {
    const names = new Set(arrivals.map(({ item }) => savedName(item)));
    return m.addedOfKind({ kind: labelOf(arrivals[0]!.kind), names: someOf([...names]) });
  });
}

function changeInWords({ kind, effect, item, here = '' }: Arrival): string {
  const values = { kind: labelOf(kind), name: named(here) };
  if (effect === 'removes') return m.importRemovesCopy(values);
  if (effect === 'beside') return m.importKeepsBoth({ ...values, copyName: savedName(item) });
  return m.importReplaces(values);
}

function changesIn({ laterGames, newer, saved, players, settings }: Preview): string[] {
  const changes = saved.filter(({ effect }) => effect !== 'added');
  const more = changes.splice(CHANGES_LISTED).length;
  return [
    laterGames > 0 && m.importUpdatesGames({ count: laterGames }),
    players.matched.length > 0 && m.importMatchesPlayers({ names: namesOf(players.matched) }),
    players.puts.length > players.added.length + 2 * players.matched.length && m.importUpdatesPlayers(),
    ...changes.map(changeInWords),
    more > 0 && m.importMoreChanges({ count: more }),
    newer.length > 0 && m.importNewerGames({ count: newer.length }),
    settings.length > 0 && m.importFillsSettings(),
  ].filter((line): line is string => Boolean(line));
}

/** What importing would do, and what it would leave out. */
export function importPreview(preview: Preview): TemplateResult {
  const { newGames, knownGames, saved, players, bad } = preview;
  const added = saved.filter(({ effect }) => effect === 'added');
  const adds = html`<p>${m.importAdds({ amounts: amounts(newGames, added, players.added.length) })}</p>
    <ul class="added">
      ${addedByName(added).map((line) => html`<li>${line}</li>`)}
      ${players.added.length > 0 ? html`<li>${m.addedPlayers({ names: namesOf(players.added) })}</li>` : ''}
    </ul>`;
  const lines = changesAnything(preview) ? changesIn(preview) : [m.importNothingNew()];
  const faults = html`<h3>${m.leftOutHeading({ count: bad.length })}</h3>
    <ul class="soft stack">
      ${bad.slice(0, FAULTS_LISTED).map(({ kind, number, reason }) => html`<li>${m.badRecord({ kind: labelOf(kind), position: number, reason: faultInWords(reason) })}</li>`)}
      ${bad.length > FAULTS_LISTED ? html`<li>${m.moreBadRecords({ count: bad.length - FAULTS_LISTED })}</li>` : ''}
    </ul>`;
  return html`${newGames + added.length + players.added.length > 0 ? adds : ''}
  ${lines.map((line) => html`<p>${line}</p>`)}
  ${knownGames > 0 ? html`<p>${m.gamesAlreadyHere({ count: knownGames })}</p>` : ''} ${bad.length > 0 ? faults : ''}`;
}
