import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { downloadMissing } from './download.js';
import { isFileReader, languageOfFile, type Message, type Report } from './messages.js';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };
/** The app's own paths below its root, filled in by the build. */
declare const APP_PATHS: string[];

const root = new URL(self.registration.scope).pathname;
const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

/** An empty cache, whose being there tells every later build that the file readers are wanted. */
const READERS_WANTED = `file-readers-${self.registration.scope}`;

/** The same for each language, with its tag after this. */
const LANGUAGE_WANTED = `language-${self.registration.scope}`;

/** Until a page has named one, it is the browser's. */
async function wantedLanguages(): Promise<string[]> {
  const marks = (await caches.keys()).filter((name) => name.startsWith(LANGUAGE_WANTED));
  const offered = precache.getCachedURLs().map(languageOfFile);
  const kept = marks.map((name) => name.slice(LANGUAGE_WANTED.length)).filter((tag) => offered.includes(tag));
  const browsers = navigator.languages.flatMap((locale) => [locale, locale.split('-')[0]!]);
  return kept.length > 0 ? kept : [browsers.find((tag) => offered.includes(tag)) ?? 'en'];
}

async function downloadApp(language?: string): Promise<void> {
  if (language) await caches.open(LANGUAGE_WANTED + language);
  const wanted = [undefined, ...(language ? [language] : await wantedLanguages())];
  await downloadMissing(precache, (url) => !isFileReader(url) && wanted.includes(languageOfFile(url)));
}

async function downloadReaders(): Promise<void> {
  if (await caches.has(READERS_WANTED)) await downloadMissing(precache, isFileReader);
}

// Installing fails unless every file arrives, and then the build that works stays in charge.
self.addEventListener('install', (event) => event.waitUntil(downloadApp().then(downloadReaders)));

self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));

async function takeOver(event: ExtendableEvent): Promise<void> {
  await self.clients.claim();
  // Other open tabs still run an older build and may yet need its files, which then stay until the next update.
  if ((await self.clients.matchAll()).length <= 1) await precache.activate(event);
}

async function report(script: string, language?: string): Promise<Report> {
  // A hard reload leaves the page outside the worker's control.
  await self.clients.claim();
  // The browser may have dropped part of the store since it was installed.
  const complete = await downloadApp(language).then(
    () => true,
    () => false,
  );
  return { complete, sameBuild: precache.getCacheKeyForURL(script) !== undefined };
}

self.addEventListener('message', (event) => {
  const message = event.data as Message;
  if (message.type === 'SKIP_WAITING') void self.skipWaiting();
  if (message.type === 'KEEP_LANGUAGE') event.waitUntil(downloadApp(message.language).catch(() => undefined));
  if (message.type === 'KEEP_READERS')
    event.waitUntil(
      caches
        .open(READERS_WANTED)
        .then(downloadReaders)
        .catch(() => undefined),
    );
  // The games are ready without the readers, so the answer does not wait for those.
  if (message.type === 'REPORT')
    event.waitUntil(
      report(message.script, message.language)
        .then((answer) => event.ports[0]?.postMessage(answer))
        .then(downloadReaders)
        .catch(() => undefined),
    );
});

/** The app's page, told where the site's root is, since it is served at every depth. */
async function appPage(path?: string): Promise<Response | undefined> {
  const stored = await (await precache.matchPrecache('index.html'))?.text();
  // A frame's page differs only in its script. That is never stored, so the page says that it needs a connection.
  const html = path === 'frame' ? stored?.replace(/data-script="[^"]*"/, 'data-script="./embed/frame.js"') : stored;
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  return html
    ? new Response(
        html.replace('data-root=""', () => `data-root="${root.replaceAll('&', '&amp;')}"`),
        { headers },
      )
    : undefined;
}

async function respond(request: Request, url: URL): Promise<Response> {
  const isPage = request.mode === 'navigate';
  const path = url.pathname.slice(root.length).replace(/\/?(index\.html)?$/, '');
  if (isPage && APP_PATHS.includes(path)) return (await appPage()) ?? fetch(request);
  const stored =
    (await precache.matchPrecache(url.origin + url.pathname)) ??
    (await caches.match(url, { cacheName: precache.strategy.cacheName, ignoreVary: true }));
  if (stored || !isPage) return stored ?? fetch(request);
  // Another site may share this origin, so an unknown page is asked for before it is declared lost.
  const fetched = await fetch(request).catch(() => Response.error());
  return fetched.type === 'error' || fetched.status === 404 ? ((await appPage(path)) ?? fetched) : fetched;
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(self.registration.scope)) {
    event.respondWith(respond(request, new URL(request.url)));
  }
});
