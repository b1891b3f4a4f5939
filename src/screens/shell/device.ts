/** What is different about Apple's devices, which cannot be told from features. */

const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };

/** An iPad calls itself a Mac. */
export const IS_IOS = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);

export function isInstalled(): boolean {
  return standalone === true || matchMedia('(display-mode: standalone)').matches;
}

/** There, an installed app keeps its own storage, and links never open in it. */
export function isIosBrowser(): boolean {
  return IS_IOS && !isInstalled();
}

/** Safari clears a site after a week without a visit, unless it is installed. Every browser on iOS is Safari inside. */
export function clearsAfterAWeek(): boolean {
  return !isInstalled() && (IS_IOS || (userAgent.includes('Safari/') && !/Chrom|Android/.test(userAgent)));
}
