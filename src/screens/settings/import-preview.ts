import { html, type TemplateResult } from 'lit';
import type { SavedKind } from '../../core/game-logic.js';
import { groupBy } from '../../core/group-by.js';
import type { Fault } from '../../storage/backup/checks.js';
import type { Preview } from '../../storage/backup/import.js';
import type { Arrival } from '../../storage/backup/merge-saved.js';
import { calledOf, type Player } from '../../storage/players/player.js';
import { listed, plural } from '../../text/format.js';
import { named, savedName, someOf } from '../../text/names.js';

const FAULTS_LISTED = 200;
const CHANGES_LISTED = 50;

/** What each kind of thing in a backup is called, and how it is counted. */
const KINDS: Record<Fault['kind'], [label: string, one: string, other: string]> = {
  games: ['Game', '# game', '# games'],
  players: ['Player', '# player', '# players'],
  lists: ['Word list', '# word list', '# word lists'],
  rules: ['House rules', '# set of house rules', '# sets of house rules'],
  sheets: ['Score sheet', '# score sheet', '# score sheets'],
  runs: ['Game of a word list', '# game of a word list', '# games of word lists'],
  lessons: ['List given to a class', '# list given to a class', '# lists given to a class'],
  handIns: ['Pupil’s result', '# pupil’s result', '# pupils’ results'],
  classes: ['Class', '# class', '# classes'],
};

const count = (kind: Fault['kind'], amount: number): string => plural(amount, KINDS[kind][1], KINDS[kind][2]);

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
  return all ? `Imported ${all}.` : 'Imported the changes.';
}

/** "Word list: “Week 4” and “Week 5”", for each kind. */
function addedByName(added: Arrival[]): string[] {
  return [...groupBy(added, ({ kind }) => kind).values()].map((arrivals) => {
    const names = new Set(arrivals.map(({ item }) => savedName(item)));
    return `${KINDS[arrivals[0]!.kind][0]}: ${someOf([...names])}`;
  });
}

function changeInWords({ effect, item, here: given = '' }: Arrival): string {
  const here = named(given);
  if (effect === 'removes') return `It removes an earlier copy of “${here}”. The later one stays.`;
  if (effect === 'beside')
    return `“${here}” was changed both here and in the backup. Both are kept, the backup’s as “${savedName(item)}”.`;
  return `It replaces “${here}” with a later version of it.`;
}

function changesIn({ laterGames, newer, saved, players, settings }: Preview): string[] {
  const changes = saved.filter(({ effect }) => effect !== 'added');
  const more = changes.splice(CHANGES_LISTED).length;
  return [
    laterGames > 0 &&
      plural(laterGames, 'It brings # game that is here up to date.', 'It brings # games that are here up to date.'),
    players.matched.length > 0 &&
      `In the backup and here, these are taken to be the same players: ${namesOf(players.matched)}. You can part them again, under You.`,
    players.puts.length > players.added.length + 2 * players.matched.length && 'It brings the players here up to date.',
    ...changes.map((change) => `${KINDS[change.kind][0]}: ${changeInWords(change)}`),
    more > 0 && plural(more, 'There is # more change like these.', 'There are # more changes like these.'),
    newer.length > 0 &&
      plural(
        newer.length,
        '# game is from a newer Parlour. It is kept: update to open it.',
        '# games are from a newer Parlour. They are kept: update to open them.',
      ),
    settings.length > 0 && 'It fills in settings that have not been chosen on this device.',
  ].filter((line): line is string => Boolean(line));
}

/** What importing would do, and what it would leave out. */
export function importPreview(preview: Preview): TemplateResult {
  const { newGames, knownGames, saved, players, bad } = preview;
  const added = saved.filter(({ effect }) => effect === 'added');
  const adds = html`<p>This adds ${amounts(newGames, added, players.added.length)}.</p>
    <ul class="added">
      ${addedByName(added).map((line) => html`<li>${line}</li>`)}
      ${players.added.length > 0 ? html`<li>Players: ${namesOf(players.added)}</li>` : ''}
    </ul>`;
  const lines = changesAnything(preview) ? changesIn(preview) : ['There is nothing new in this backup.'];
  const faults = html`<h3>${plural(bad.length, 'Left out: # bad record', 'Left out: # bad records')}</h3>
    <ul class="soft stack">
      ${bad.slice(0, FAULTS_LISTED).map(({ kind, number, reason }) => html`<li>${KINDS[kind][0]} ${number}: ${reason}</li>`)}
      ${bad.length > FAULTS_LISTED ? html`<li>And ${bad.length - FAULTS_LISTED} more.</li>` : ''}
    </ul>`;
  return html`${newGames + added.length + players.added.length > 0 ? adds : ''}
  ${lines.map((line) => html`<p>${line}</p>`)}
  ${knownGames > 0 ? html`<p>Already here: ${count('games', knownGames)}.</p>` : ''} ${bad.length > 0 ? faults : ''}`;
}
