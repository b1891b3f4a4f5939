import { messageOf } from '../../core/check.js';
import { isNewerRecord, withoutOptions, type GameRecord, type Seat } from '../../core/record.js';
import { resultsOf, type Result } from '../../core/results.js';
import { replayed } from '../../core/rules.js';
import { CATALOGUE, cardOf } from '../../games/catalogue.js';
import type { Game } from '../../games/game.js';
import { accuracyOf, squaresOf } from '../../games/grades.js';
import { checkRival, seatOf } from '../../storage/rival.js';
import type { Rival, StoredGame } from '../../storage/stored-game.js';
import { MARK_NAMES, outcomeInWords } from '../../ui/words/results.js';
import { decisionsOf } from '../review/accuracy.js';
import type { Shareable } from '../shell/share.js';
import type { Shell } from '../shell/shell.js';

/** Milliseconds. House rules can take longer to solve, and are then shared without their accuracy. */
const SOLVING_TIME = 1000;

/** The sender's result, worked out by replay. */
export function resultOf({ rules, scoring }: Game, rival: Rival): Result {
  return resultsOf(scoring, replayed(rules, rival)).find(({ seat }) => seat === seatOf(rival))!;
}

export function resultInWords({ labels }: Game, result: Result): string {
  const line = `${outcomeInWords(result)}: ${labels.summary(result)}`;
  return result.marks.length > 0 ? `${line} (${result.marks.map((mark) => MARK_NAMES[mark]).join(', ')})` : line;
}

/** A link to a game, from the side of the person in `seat`. */
export async function shareChallenge(
  game: Game,
  { record, daily }: StoredGame,
  seat: number,
  shell: Shell,
): Promise<Shareable> {
  const { packLink } = await import('../../formats/link.js');
  const result = resultOf(game, { ...record, seat });
  const detail = await packLink(['game', withoutOptions(record, game.privateOptions ?? []), seat]);
  const title = ['Parlour', cardOf(record.game).name, daily].filter(Boolean).join(' · ');
  const notes = await decisionsOf(record, seat, shell.store, { signal: AbortSignal.timeout(SOLVING_TIME) });
  const accuracy = accuracyOf(notes);
  const line = [result.initials, resultInWords(game, result), accuracy !== undefined && `Accuracy ${accuracy}`];
  return {
    title: `Challenge: ${cardOf(record.game).name}`,
    text: [title, line.filter(Boolean).join(' · '), squaresOf(notes), 'Can you do better?'].filter(Boolean).join('\n'),
    url: shell.site!.urlOf({ screen: 'challenge', detail }),
    note: 'Whoever opens the link plays the same game, then sees both results.',
  };
}

/** Rejects with a message for the player. */
export async function readChallenge(link: string): Promise<{ game: Game; rival: Rival }> {
  const { unpackLink, LinkError } = await import('../../formats/link.js');
  const value = await unpackLink(link);
  const [kind, record, seat] = (Array.isArray(value) ? value : []) as unknown[];
  if (kind === 'game' && isNewerRecord(record)) throw new LinkError('newer');
  const card = CATALOGUE.find(({ id }) => id === (record as Partial<GameRecord> | undefined)?.game);
  if (kind !== 'game' || !card) throw new LinkError('other');
  const { game } = await card.load();
  try {
    return { game, rival: withoutOptions(checkRival(game.rules, record, seat), game.privateOptions ?? []) };
  } catch (cause) {
    throw new Error(`The game in this link cannot be played: ${messageOf(cause)}`, { cause });
  }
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
