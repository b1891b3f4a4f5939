import type { WinTable } from '../logic/solving/win-table.js';
import type { Solver } from './in-slices.js';

export const solveInWorker: Solver = (rules, target, { signal, onProgress }) => {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url));
  worker.postMessage([rules, target]);
  return new Promise<WinTable>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<number | WinTable>) =>
      typeof data === 'number' ? onProgress?.(data) : resolve(data);
    worker.onerror = () => reject(new Error('The solver could not be run.'));
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
  }).finally(() => worker.terminate());
};
