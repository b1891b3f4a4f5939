import { tidyName } from '../../text/names.js';

/** Milliseconds. A browser may ask before it takes the file, and nothing says when it has. */
const OFFER_TIME = 60_000;

export function download(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: tidyName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFER_TIME);
}
