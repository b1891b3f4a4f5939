import type { Preview } from '../../../games/hangman/lists/read-text.js';
import type { Reading } from '../../../games/hangman/lists/reading.js';

/** Resolves to the reader's message when it refuses the text, and rejects when the worker cannot run. */
export function readInWorker(text: string, chosen: Partial<Reading>): Promise<Preview | string> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage([text, chosen]);
  return new Promise<Preview | string>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Preview | string>) => resolve(data);
    worker.onerror = () => reject(new Error('The list reader did not load. Check the connection.'));
  }).finally(() => worker.terminate());
}
