import * as m from '../../../text/areas/teaching.js';
import { faultInWords } from '../../../text/faults.js';
import { named } from '../../../text/names.js';
import { excerpt } from '../lists/source.js';
import type { Entry } from '../lists/entry.js';
import { markerFor, unpackHandIn, type Claim } from './hand-in.js';
import type { HandIn } from './saved.js';

export const MAX_HEAP_LENGTH = 5_000_000;
const MAX_LINKS = 2000;

/** What became of the hand-ins in some messages. */
export interface Intake {
  added: HandIn[];
  /** Those that were here already, and have come again under a corrected name. */
  renamed: HandIn[];
  /** Those that were here already, or came twice. */
  repeats: HandIn[];
  /** A sentence for each of the others, which says whose it is where that is known. */
  faults: string[];
}

const LINK_START = /(?:\/|%(?:25)?2F)results\/?(?:#|%(?:25)?23)(?=[\da-z]{8})/i;

/** The last words before a link, such as the name in its message. */
function wordsBefore(text: string): string {
  const lines = text
    .slice(-400)
    .split(/[\r\n]/)
    .map((line) => line.split(/https?:/)[0]!.trim());
  const last = lines.findLast((line) => /\S \S/.test(line));
  return last ? excerpt(last) : '';
}

function faultInLink(position: number, textBefore: string, error: unknown): string {
  const [quotedWords, fault] = [wordsBefore(textBefore), faultInWords(error)];
  return quotedWords ? m.faultInLinkAfter({ position, quotedWords, fault }) : m.faultInLink({ position, fault });
}

const corrects = (claim: Claim, { name, given = name, signed = 0 }: HandIn): boolean =>
  claim.name !== given && (claim.signed ?? 0) >= signed;

/** Finds, checks and marks every hand-in in a heap of text. `lists` has the teacher's words by their `keyOf`. */
export async function readHeap(
  text: string,
  lists: ReadonlyMap<string, { entries: Entry[] }>,
  known: readonly HandIn[],
): Promise<Intake> {
  const pieces = text.length > MAX_HEAP_LENGTH ? undefined : text.split(LINK_START, MAX_LINKS + 2);
  if (!pieces || pieces.length > MAX_LINKS + 1)
    throw new Error(m.tooManyResults({ megabytes: MAX_HEAP_LENGTH / 1e6, most: MAX_LINKS }));
  if (pieces.length === 1) throw new Error(m.noResultInText());
  const intake: Intake = { added: [], renamed: [], repeats: [], faults: [] };
  const seen = new Map(known.map((handIn) => [handIn.id, handIn]));
  const markers = new Map<string, ReturnType<typeof markerFor>>();
  for (let at = 1; at < pieces.length; at++) {
    const claim = await unpackHandIn(pieces[at]!).catch(
      (error) => void intake.faults.push(faultInLink(at, pieces[at - 1]!, error)),
    );
    if (!claim) continue;
    const [list, before] = [lists.get(claim.key), seen.get(claim.id)];
    if (before && corrects(claim, before)) {
      const renamed = {
        ...before,
        name: claim.name,
        given: undefined,
        signed: claim.signed,
        player: claim.player,
        attempt: claim.attempt,
      };
      seen.set(claim.id, renamed);
      const earlier = [intake.added, intake.renamed].find((some) => some.includes(before));
      if (earlier) earlier[earlier.indexOf(before)] = renamed;
      else intake.renamed.push(renamed);
    } else if (before) intake.repeats.push(before);
    else if (!list) intake.faults.push(m.resultForAnotherList({ name: named(claim.name) }));
    else {
      if (!markers.has(claim.key)) markers.set(claim.key, markerFor(list.entries));
      try {
        const handIn = markers.get(claim.key)!(claim);
        seen.set(handIn.id, handIn);
        intake.added.push(handIn);
      } catch {
        intake.faults.push(m.resultDamaged({ name: named(claim.name) }));
      }
    }
  }
  return intake;
}
