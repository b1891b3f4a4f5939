import { CodedError, errorFrom, type Coded } from '../../../core/fault.js';
import type { Preview } from '../../../games/hangman/lists/read-text.js';
import type { Reading } from '../../../games/hangman/lists/reading.js';

/** Rejects when the reader refuses the text, or the worker cannot run. */
export function readInWorker(text: string, chosen: Partial<Reading>): Promise<Preview> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage([text, chosen]);
  return new Promise<Preview>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Preview | Coded>) =>
      'rows' in data ? resolve(data) : reject(errorFrom(data));
    worker.onerror = () => reject(new CodedError('listOffline', 'The list reader did not load. Check the connection.'));
  }).finally(() => worker.terminate());
}
