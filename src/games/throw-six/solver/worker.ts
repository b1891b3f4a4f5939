/** Takes `[rules, target]`, and answers with each share that is done and then the win table. */
import type { HouseRules } from '../logic/house-rules.js';
import { solveInSlices } from './in-slices.js';

onmessage = ({ data: [rules, target] }: MessageEvent<[HouseRules, number]>): void => {
  solveInSlices(rules, target, { onProgress: (done) => postMessage(done) }).then(
    (winTable) => postMessage(winTable),
    reportError,
  );
};
