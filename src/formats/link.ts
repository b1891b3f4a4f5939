import { CodedError, type FaultCode } from '../core/fault.js';
import { nestsDeeperThan } from './json.js';

/**
 * A link is letters and digits, since chat apps take other signs for formatting or for the end of an address:
 * version (1), length of the body (5), check of those two (2), check of the body (7), body. Every version keeps the
 * first eight characters, which is how a newer link is told from a damaged one.
 */
const VERSION = 1;
const BODY_START = 15;
/** Some of them will not link a run of over 300, so a hyphen follows each of this many. Readers pass over it. */
const RUN = /.{120}(?=.)/g;

/** The most JSON that a link may hold. */
export const MAX_LINK_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 16;

const PROBLEMS = {
  short: ['linkShort', 'This link has been cut short. Copy the whole of it, or ask for it to be sent again.'],
  damaged: ['linkDamaged', 'This link is damaged. Ask for it to be sent again.'],
  newer: ['linkNewer', 'This link was made by a newer version of Parlour. Update the app, then open it again.'],
  large: ['linkLarge', 'This is more than a link can hold.'],
  deep: [
    'linkDeep',
    `This link is damaged: what it holds has brackets over ${MAX_DEPTH} deep. Ask for it to be sent again.`,
  ],
  other: ['linkOther', 'This link holds something else, which cannot be opened here.'],
} satisfies Record<string, [FaultCode, string]>;

export class LinkError extends CodedError {
  readonly problem: keyof typeof PROBLEMS;

  constructor(problem: keyof typeof PROBLEMS, options?: ErrorOptions) {
    const [code, message] = PROBLEMS[problem];
    super(code, message, { ...options, ...(problem === 'deep' && { values: { limit: MAX_DEPTH } }) });
    this.problem = problem;
  }
}

const base36 = (value: number, width: number): string => value.toString(36).padStart(width, '0').slice(-width);

/** FNV-1a. It catches accidents, not forgery: whoever unpacks a link must still check what it holds. */
function checksum(text: string, width: number): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return base36(hash >>> 0, width);
}

/** Base64 without padding, in which Z0, Z1 and Z2 stand for these. */
const ESCAPED = 'Z+/';

function toLetters(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('=', '').replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
}

function fromLetters(letters: string): Uint8Array<ArrayBuffer> {
  const base64 = letters.replace(/Z([0-2])/g, (_, digit: string) => ESCAPED[Number(digit)]!);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

async function pipe(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
): Promise<Uint8Array<ArrayBuffer>> {
  // Browsers inflate each chunk whole, so only small chunks let the limit stop them in time.
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (stream) => (fed < bytes.length ? stream.enqueue(bytes.subarray(fed, (fed += 4096))) : stream.close()),
  });
  const reader = source.pipeThrough(through).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_LINK_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => undefined);
  throw new LinkError('large');
}

/** Packs a JSON value for the fragment of a URL. */
export async function packLink(value: unknown): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(value ?? null));
  if (json.length > MAX_LINK_BYTES) throw new LinkError('large');
  const body = toLetters(await pipe(json, new CompressionStream('deflate-raw')));
  const head = base36(VERSION, 1) + base36(body.length, 5);
  return (head + checksum(head, 2) + checksum(body, 7) + body).replace(RUN, '$&-');
}

/** Takes what `packLink` gave, even percent-encoded, wrapped or followed by junk. Rejects with a `LinkError`. */
export async function unpackLink(text: string): Promise<unknown> {
  const link = text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^\dA-Za-z]+/g, '');
  if (link.length < 8) throw new LinkError('short');
  if (link.slice(6, 8) !== checksum(link.slice(0, 6), 2)) throw new LinkError('damaged');
  if (parseInt(link[0]!, 36) > VERSION) throw new LinkError('newer');
  const end = BODY_START + parseInt(link.slice(1, 6), 36);
  if (link.length < end) throw new LinkError('short');
  const body = link.slice(BODY_START, end);
  if (link.slice(8, BODY_START) !== checksum(body, 7)) throw new LinkError('damaged');
  try {
    const json = new TextDecoder().decode(await pipe(fromLetters(body), new DecompressionStream('deflate-raw')));
    if (nestsDeeperThan(MAX_DEPTH, json)) throw new LinkError('deep');
    return JSON.parse(json) as unknown;
  } catch (cause) {
    throw cause instanceof LinkError ? cause : new LinkError('damaged', { cause });
  }
}

/** The first of our links in some pasted text, on any site: what it holds, and its packed part. Rejects like `unpackLink`. */
export async function findLink(text: string): Promise<{ packed: string; value: unknown } | undefined> {
  const [, found] = /(?:\/|%(?:25)*2F)(?:challenge|turn|lists|rules|results)\/?(?:#|%(?:25)*23)(.*)/s.exec(text) ?? [];
  if (found === undefined) return undefined;
  const value = await unpackLink(found);
  return { packed: await packLink(value), value };
}
