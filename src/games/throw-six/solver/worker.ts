/** Takes a job's name and what it is given, and answers with each share that is done and then the result. */
import { chooseBestSix } from '../logic/solving/best-six.js';
import { solveWinTable } from '../logic/solving/solve-win-table.js';
import type { Work } from '../logic/solving/work.js';
import { inSpareTime } from './spare-time.js';

const JOBS = { solveWinTable, chooseBestSix };
export type Jobs = typeof JOBS;

/** Any later message says that the page was touched. */
function onTouches(listener: () => void): () => void {
  onmessage = listener;
  return () => undefined;
}

onmessage = ({ data: [job, given] }: MessageEvent<[keyof Jobs, never]>): void => {
  const work: Work<unknown> = JOBS[job](given);
  inSpareTime(work, { onProgress: (done) => postMessage(done) }, onTouches).then(
    (result) => postMessage(result),
    reportError,
  );
};
