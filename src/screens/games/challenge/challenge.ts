import { withoutOptions, type GameRecord, type Seat } from '../../../core/record.js';
import { resultsOf, type Result } from '../../../core/results.js';
import { replayed, type Outcome } from '../../../core/rules.js';
import { packLink } from '../../../formats/link.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { playersIn } from '../../../storage/players/players.js';
import { checkRival, seatOf } from '../../../storage/rival.js';
import type { Store } from '../../../storage/store.js';
import { ladderTableOf } from '../../../storage/slots.js';
import type { Rival, StoredGame } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/play.js';
import { dot, inRow } from '../../../text/format.js';
import { MARK_NAMES, outcomeInWords } from '../../../text/results.js';
import { seatName } from '../../../text/seats.js';
import { readGameLink } from '../game-link.js';
import { dailiesOf, keepsStreak } from '../daily/dailies.js';
import { streakInWords } from '../daily/today.js';
import type { Shareable } from '../../shell/share.js';
import type { Shell } from '../../shell/shell.js';

const OUTCOME_SIGNS: Record<Outcome, string> = { won: '🏆', drawn: '🤝', lost: '💥', ended: '✋' };

/** The sender's result, worked out by replay. */
export function resultOf({ rules, scoring }: Game, rival: Rival): Result {
  return resultsOf(scoring, replayed(rules, rival)).find(({ seat }) => seat === seatOf(rival))!;
}

function lineOn(result: Result, detail: string): string {
  const [outcome, marks] = [outcomeInWords(result), inRow(result.marks.map((mark) => MARK_NAMES[mark]))];
  return marks ? m.resultLineWithMarks({ outcome, detail, marks }) : m.resultLine({ outcome, detail });
}

export function resultInWords({ labels }: Game, result: Result): string {
  return lineOn(result, labels.summary(result));
}

/**
 * All that is told of a game to someone whose own attempt is not over. Accuracy is no part of it: beside the outcome,
 * it says whether the best play wins this deal.
 */
export function teaserOf(game: Game, rival: Rival): string {
  const result = resultOf(game, rival);
  return lineOn(result, game.labels.teaser(result, rival));
}

/** The streak that today's game has added to, once there is one to speak of. */
async function streakBehind(stored: StoredGame, store: Store): Promise<string> {
  if (!keepsStreak(stored)) return '';
  const { today, streak } = await dailiesOf(store, (await playersIn(store)).inGame(stored)[0]);
  return stored.daily === today && streak > 1 ? `🔥 ${streakInWords(streak)}` : '';
}

/** A game as it goes in a link, where nobody is named but its sender. */
export function asSent(record: GameRecord, sender: number): GameRecord {
  const seats = record.seats.map((sitter, seat): Seat =>
    sitter.kind === 'person' && seat !== sender ? { kind: 'person' } : sitter,
  );
  return { ...record, seats };
}

/** A game of the ladder is not, since whoever took it up would be playing that table. A game by link has its own link. */
export const canBeShared = ({ record, ownSeat }: StoredGame): boolean =>
  !ladderTableOf(record) && ownSeat === undefined;

/** A link to a game, from the side of the person in `seat`. */
export async function shareChallenge(game: Game, stored: StoredGame, seat: number, shell: Shell): Promise<Shareable> {
  const { record, daily } = stored;
  const { initials, outcome } = resultOf(game, { ...record, seat });
  const detail = await packLink(['game', withoutOptions(asSent(record, seat), game.privateOptions ?? []), seat]);
  const title = ['Parlour', cardOf(record.game).name, daily].filter(Boolean).join(dot());
  const line = [initials && seatName(record.seats, seat), teaserOf(game, { ...record, seat })].filter(Boolean);
  const streak = await streakBehind(stored, shell.store);
  return {
    title: m.shareTitle({ game: cardOf(record.game).name }),
    text: [title, `${OUTCOME_SIGNS[outcome]} ${line.join(dot())}`, streak, m.shareDare()].filter(Boolean).join('\n'),
    url: shell.site!.urlOf({ screen: 'challenge', detail }),
    note: m.shareNote(),
  };
}

/** Rejects with a message for the player. */
export function readChallenge(link: string): Promise<{ game: Game; rival: Rival }> {
  return readGameLink(link, 'game', (game, record, seat) => ({
    game,
    rival: withoutOptions(checkRival(game.rules, record, seat), game.privateOptions ?? []),
  }));
}

/** The rival's game before its first move, with the player in the sender's seat and the computer in any other. */
export function replyTo({ standIn = 'easy' }: Game, rival: Rival, initials: string): GameRecord {
  const { game, version, seed, options } = withoutOptions(rival, ['coached']);
  const seats = rival.seats.map((sitter, seat): Seat => {
    if (seat === seatOf(rival)) return { kind: 'person', initials };
    return sitter.kind === 'person' ? { kind: 'computer', level: standIn } : sitter;
  });
  return { game, version, seed, options, seats, moves: [] };
}
