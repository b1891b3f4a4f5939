import type { Message, Report } from './worker/messages.js';

/** The service worker, as the page sees it: whether everything is stored, and whether a newer build is waiting. */
export class Offline {
  readiness: 'unknown' | 'downloading' | 'ready' | 'interrupted' | 'unsupported' = 'unknown';

  #registration?: ServiceWorkerRegistration;
  /** The worker in charge is of another build than this page. */
  #outdated = false;
  #updating = false;

  constructor(
    private readonly onChange: () => void,
    private readonly reloadIsSafe: () => boolean,
    private readonly language: () => string,
  ) {}

  /** A newer build is waiting, or another tab has already switched to it. */
  get updateAvailable(): boolean {
    const { active, waiting } = this.#registration ?? {};
    return (this.#outdated || Boolean(active && waiting)) && this.reloadIsSafe();
  }

  async start(): Promise<void> {
    const retry = (): void => void (document.hidden || this.#register());
    try {
      navigator.serviceWorker.addEventListener('controllerchange', () =>
        this.#updating ? location.reload() : void this.check(),
      );
    } catch {
      // It is missing without HTTPS, and throws in a sandboxed frame.
      return this.#become('unsupported');
    }
    addEventListener('online', retry);
    // An installed app may stay open for days, and never navigate.
    document.addEventListener('visibilitychange', retry);
    // A weak signal comes back without an `online` event.
    addEventListener('click', () => this.readiness === 'interrupted' && retry());
    await this.#register();
  }

  /** Reloads this tab into the newer build. Other tabs keep theirs until they are asked too. */
  update(): void {
    this.#updating = true;
    const waiting = this.#registration?.waiting;
    if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Message);
    else location.reload();
  }

  #become(readiness: Offline['readiness']): void {
    this.readiness = readiness;
    this.onChange();
  }

  async #register(): Promise<void> {
    try {
      // Clearing the site's data takes the registration too.
      const found = await navigator.serviceWorker.getRegistration(document.baseURI);
      const isOurs = found?.active && found.scope === document.baseURI;
      const { Workbox } = await import('workbox-window');
      const workbox = new Workbox(new URL('sw.js', document.baseURI).href, { updateViaCache: 'none' });
      const registration = (this.#registration = isOurs ? found : (await workbox.register({ immediate: true }))!);
      registration.onupdatefound = () => this.#watch(registration.installing);
      for (const worker of [registration.installing, registration.waiting, registration.active]) this.#watch(worker);
      if (isOurs) registration.update().catch(() => undefined);
      await this.check();
    } catch (error) {
      // A Wi-Fi sign-in page in place of the worker is a SecurityError too, about its MIME type.
      const isRefused = /^(Security|NotSupported)Error(?!.*MIME)/s.test(String(error));
      this.#become(isRefused ? 'unsupported' : 'interrupted');
    }
  }

  /** Workbox stops following workers after the first one that it takes for another tab's, so they are watched here. */
  #watch(worker: ServiceWorker | null): void {
    if (worker) worker.onstatechange = () => void this.check();
  }

  /** Has the worker store whatever is missing, in the language in use. */
  async check(): Promise<void> {
    if (!this.#registration) return;
    const { active, installing, waiting } = this.#registration;
    const language = this.language();
    // A build that is waiting may take over offline.
    waiting?.postMessage({ type: 'KEEP_LANGUAGE', language } satisfies Message);
    this.onChange();
    if (active?.state !== 'activated')
      return this.#become(active || installing || waiting ? 'downloading' : 'interrupted');
    const question: Message = { type: 'REPORT', script: import.meta.url, language };
    const { messageSW } = await import('workbox-window');
    const { complete, sameBuild } = (await messageSW(active, question)) as Report;
    if (active !== this.#registration.active) return;
    this.#outdated = !sameBuild;
    this.#become(complete ? 'ready' : 'interrupted');
  }
}

/** Rejects where there can be no worker. A build that is waiting is told too, since it may take over offline. */
export async function keepFileReaders(): Promise<void> {
  const { active, installing, waiting } = await navigator.serviceWorker.ready;
  for (const worker of [active, installing, waiting]) worker?.postMessage({ type: 'KEEP_READERS' } satisfies Message);
}
