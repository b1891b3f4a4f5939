import type { Workbox } from 'workbox-window';

/** The service worker, as the page sees it: whether everything is stored, and whether a newer build is waiting. */
export class Offline {
  readiness: 'unknown' | 'downloading' | 'ready' | 'interrupted' | 'unsupported' = 'unknown';
  /** A newer build is waiting, or another tab has already switched to it. */
  updateAvailable = false;

  #workbox?: Workbox;
  #registration?: ServiceWorkerRegistration;
  #updating = false;

  constructor(private readonly onChange: () => void) {}

  async start(): Promise<void> {
    if (!('serviceWorker' in navigator)) return this.#become('unsupported');
    const retry = (): void => void (document.hidden || this.#register());
    addEventListener('online', retry);
    // An installed app may stay open for days, and never navigate.
    document.addEventListener('visibilitychange', retry);
    navigator.serviceWorker.addEventListener('controllerchange', () => this.#onNewWorker());
    await this.#register();
  }

  /** Reloads this tab into the newer build. Other tabs keep theirs until they are asked too. */
  update(): void {
    this.#updating = true;
    if (this.#registration?.waiting) this.#workbox!.messageSkipWaiting();
    else location.reload();
  }

  #become(readiness: Offline['readiness']): void {
    this.readiness = readiness;
    this.onChange();
  }

  #onNewWorker(): void {
    if (this.#updating) location.reload();
    // The first worker of all also takes control, and is no update.
    else if (this.readiness === 'ready') this.#offerUpdate();
  }

  #offerUpdate(): void {
    this.updateAvailable = true;
    this.onChange();
  }

  async #register(): Promise<void> {
    try {
      if (this.#registration?.active) {
        await this.#registration.update().catch(() => undefined);
      } else {
        const { Workbox } = await import('workbox-window');
        this.#workbox = new Workbox(new URL('sw.js', document.baseURI).href, { updateViaCache: 'none' });
        const registration = (this.#registration = await this.#workbox.register({ immediate: true }))!;
        registration.onupdatefound = () => this.#watch(registration.installing);
        this.#watch(registration.installing);
      }
      await this.#check();
    } catch (error) {
      this.#become(error instanceof DOMException && error.name === 'SecurityError' ? 'unsupported' : 'interrupted');
    }
  }

  /** Workbox stops following workers after the first one that it takes for another tab's, so they are watched here. */
  #watch(worker: ServiceWorker | null): void {
    if (worker) worker.onstatechange = () => void this.#check().catch(() => this.#become('interrupted'));
  }

  async #check(): Promise<void> {
    const { active, installing, waiting } = this.#registration!;
    if (active && waiting) this.#offerUpdate();
    if (active?.state !== 'activated')
      return this.#become(active || installing || waiting ? 'downloading' : 'interrupted');
    const { messageSW } = await import('workbox-window');
    if (await messageSW(active, { type: 'IS_COMPLETE' })) return this.#become('ready');
    // The browser has dropped part of the store. A fresh registration downloads it again.
    this.#become('interrupted');
    if (!navigator.onLine) return;
    await this.#registration!.unregister();
    this.#registration = undefined;
  }
}
