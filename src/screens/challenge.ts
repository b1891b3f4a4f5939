import { html, type TemplateResult } from 'lit';
import { checkRecord, type GameRecord } from '../core/record.js';
import { resultsOf, type Result } from '../core/results.js';
import { stateOf, statesOf, type Outcome } from '../core/rules.js';
import { messageOf } from '../core/wording.js';
import { CATALOGUE, cardOf } from '../games/catalogue.js';
import type { Game } from '../games/game.js';
import type { StoredGame } from '../storage/stored-game.js';
import type { Shareable } from './share.js';
import type { Venue } from './venue.js';

export const OUTCOME_NAMES: Record<Outcome, string> = { won: 'Won', lost: 'Lost', drawn: 'Drew', ended: 'Ended early' };

/** The first person's result, worked out by replay. */
export function resultOf(game: Game, record: GameRecord): Result {
  return resultsOf(game.scoring, statesOf(game.rules, record), record)[0]!;
}

export function resultInWords(game: Game, result: Result): string {
  const marks = result.marks.length > 0 ? ` (${result.marks.join(', ')})` : '';
  return `${OUTCOME_NAMES[result.outcome]}: ${game.scoring.summary(result)}${marks}`;
}

/** The same game without what belongs to its player alone: the coach's mark and their place in a word list. */
function stripped(record: GameRecord, ...names: string[]): GameRecord {
  return {
    ...record,
    options: Object.fromEntries(Object.entries(record.options).filter(([name]) => !names.includes(name))),
  };
}

export async function shareChallenge(game: Game, { record, daily }: StoredGame, venue: Venue): Promise<Shareable> {
  const { packLink } = await import('../formats/link.js');
  const result = resultOf(game, record);
  return {
    text: `Parlour · ${cardOf(record.game).name}${daily ? ` · ${daily}` : ''}\n${result.initials} · ${resultInWords(game, result)}\nCan you do better?`,
    url: venue.site!.urlOf({ screen: 'challenge', detail: await packLink(['game', stripped(record, 'run')]) }),
    note: 'Whoever opens the link plays the same game, then sees both results.',
  };
}

/** Rejects with a message for the player. */
export async function readChallenge(link: string): Promise<{ game: Game; rival: GameRecord }> {
  const { unpackLink, LinkError } = await import('../formats/link.js');
  const value = await unpackLink(link);
  if (!Array.isArray(value) || value[0] !== 'game') throw new LinkError('other');
  const card = CATALOGUE.find(({ id }) => id === (value[1] as Partial<GameRecord> | null)?.game);
  if (!card) throw new LinkError('other');
  const { game } = await card.load();
  try {
    const { seats } = stateOf(game.rules, value[1]);
    if (!seats.some(({ kind }) => kind === 'person')) throw new RangeError('No person played it.');
    return { game, rival: stripped(checkRecord(value[1]), 'run') };
  } catch (cause) {
    throw new Error(`The game in this link cannot be played: ${messageOf(cause)}`, { cause });
  }
}

/** The rival's game before its first move, with other people in the seats. */
export function replyTo(rival: GameRecord, initials: string[]): GameRecord {
  const waiting = [...initials];
  const seats = rival.seats.map((seat) => (seat.kind === 'person' ? { ...seat, initials: waiting.shift() } : seat));
  return { ...stripped(rival, 'coached'), seats, moves: [] };
}

export function comparison(game: Game, mine: GameRecord, theirs: GameRecord): TemplateResult {
  const results = [mine, theirs].map((record) => resultOf(game, record));
  return html`<table aria-label="Both results">
    <thead>
      <tr>
        ${results.map(({ initials }, at) => html`<th scope="col" class="left">${at === 0 ? 'You' : 'Sender'} <bdi>${initials}</bdi></th>`)}
      </tr>
    </thead>
    <tbody>
      <tr>
        ${results.map((result) => html`<td class="left">${resultInWords(game, result)}</td>`)}
      </tr>
    </tbody>
  </table>`;
}
