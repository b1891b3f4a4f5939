import { DEVICE_KEYS } from '../storage/schema.js';
import type { Store } from '../storage/store.js';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** How this browser lets Parlour be installed, if it does and the player has not said no. */
export class Installing {
  #prompt?: InstallPrompt;
  #declined = true;

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#setPrompt(event as InstallPrompt);
    });
    addEventListener('appinstalled', () => this.#setPrompt(undefined));
  }

  /** Gives the browser what it installs from. That is fetched at once, so it waits until the first screen is up. */
  async start(): Promise<void> {
    const links = { manifest: 'manifest.webmanifest', 'apple-touch-icon': 'icons/apple-touch-icon.png' };
    for (const [rel, href] of Object.entries(links))
      document.head.append(Object.assign(document.createElement('link'), { rel, href }));
    this.#declined = (await this.store.setting(DEVICE_KEYS.installDeclined)) === true;
    this.onChange();
  }

  /** `steps` is for iOS, which has no prompt. */
  get offer(): 'prompt' | 'steps' | undefined {
    const { standalone, userAgent, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
    // An iPad calls itself a Mac.
    const isIos = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
    if (this.#declined || standalone || !(this.#prompt || isIos)) return undefined;
    if (matchMedia('(display-mode: standalone)').matches) return undefined;
    return this.#prompt ? 'prompt' : 'steps';
  }

  install(): void {
    void this.#prompt?.prompt();
    this.#setPrompt(undefined);
  }

  decline(): void {
    this.#declined = true;
    void this.store.changeSetting(DEVICE_KEYS.installDeclined, () => true);
    this.onChange();
  }

  #setPrompt(prompt?: InstallPrompt): void {
    this.#prompt = prompt;
    this.onChange();
  }
}
