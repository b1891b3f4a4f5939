import type { PrecacheController } from 'workbox-precaching';

/**
 * A Wi-Fi sign-in page answers every address with 200, and a host in mid-deployment may hand out another build's
 * page. Either, once stored, would be served for good.
 */
async function isGenuine(url: string, response: Response, build: string[]): Promise<boolean> {
  if (!response.ok) return false;
  if (!url.endsWith('.html')) return !response.headers.get('Content-Type')?.includes('text/html');
  const html = await response.clone().text();
  return build.some((file) => file.endsWith('.js') && html.includes(file.slice(file.lastIndexOf('/'))));
}

/** Stores each wanted file that is not stored yet, and rejects unless all are. What did arrive is kept for the next try. */
export async function downloadMissing(precache: PrecacheController, isWanted: (url: string) => boolean): Promise<void> {
  const cache = await caches.open(precache.strategy.cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([url, key]) => isWanted(url) && !stored.has(key));
  const download = async ([url, key]: [string, string]): Promise<void> => {
    const fetchFile = async (mode: RequestCache): Promise<Response | undefined> => {
      const response = await fetch(url, { cache: mode });
      return (await isGenuine(url, response, precache.getCachedURLs())) ? response : undefined;
    };
    // A file named by its content may come from the browser's cache, unless what is there is wrong.
    const response = (url === key && (await fetchFile('default'))) || (await fetchFile('reload'));
    if (!response) throw new Error(`${url} did not arrive.`);
    await cache.put(key, response);
  };
  const failure = (await Promise.allSettled(missing.map(download))).find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}
