import type { Waiting } from '../../../ui/wait.js';
import type { Work } from '../logic/solving/work.js';
import { onTouches } from './spare-time.js';
import type { Jobs } from './worker.js';

type ResultOf<Job extends keyof Jobs> = ReturnType<Jobs[Job]> extends Work<infer Result> ? Result : never;

export function inWorker<Job extends keyof Jobs>(
  job: Job,
  given: Parameters<Jobs[Job]>[0],
  { signal, onProgress }: Waiting,
): Promise<ResultOf<Job>> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage([job, given]);
  const stopListening = onTouches(() => worker.postMessage('touched'));
  return new Promise<ResultOf<Job>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<number | ResultOf<Job>>) =>
      typeof data === 'number' ? onProgress?.(data) : resolve(data);
    worker.onerror = () => reject(new Error('The solver could not be run.'));
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
  }).finally(() => {
    stopListening();
    worker.terminate();
  });
}
