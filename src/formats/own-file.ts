import { CodedError } from '../core/fault.js';
import { decodeText, encodingOf } from './text.js';

/**
 * The encoding of a backup or a pupil's result. Parlour writes UTF-8, and those must open offline for anyone, so only
 * one that another program has saved again is worth the download of the detector.
 */
export async function encodingOfOwnFile(file: Blob): Promise<string> {
  const start = new Uint8Array(await file.slice(0, 1_000_000).arrayBuffer());
  // The last letter may have been cut in two.
  if (!/[\0\uFFFD]./s.test(decodeText(start, 'utf-8'))) return 'utf-8';
  const found = await encodingOf(start).catch(() => {
    throw new CodedError(
      'fileResaved',
      'Another program has saved this file in its own way, and reading that needs a connection.',
    );
  });
  return found ?? 'utf-8';
}
