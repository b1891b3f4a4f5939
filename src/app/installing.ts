import { IS_IOS, isInstalled } from '../screens/shell/device.js';
import { DEVICE_KEYS } from '../storage/schema.js';
import type { Store } from '../storage/store.js';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** How this browser lets Parlour be installed, if it does, and whether the player has said no. */
export class Installing {
  #prompt?: InstallPrompt;
  #declined = true;
  #isEmpty = false;

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {
    store.listen((topics) => (this.#isEmpty &&= !topics.includes('history')));
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#setPrompt(event as InstallPrompt);
    });
    addEventListener('appinstalled', () => {
      this.#setPrompt(undefined);
      void this.askToPersist(true);
    });
  }

  /** Gives the browser what it installs from. That is fetched at once, so it waits until the first screen is up. */
  async start(): Promise<void> {
    const links = { manifest: 'manifest.webmanifest', 'apple-touch-icon': 'icons/apple-touch-icon.png' };
    for (const [rel, href] of Object.entries(links))
      document.head.append(Object.assign(document.createElement('link'), { rel, href }));
    this.#declined = (await this.store.setting(DEVICE_KEYS.installDeclined)) === true;
    this.#isEmpty = IS_IOS && isInstalled() && !(await this.store.hasData());
    this.onChange();
    if (isInstalled()) await this.askToPersist();
  }

  /** `steps` is for iOS, which has no prompt. */
  get way(): 'prompt' | 'steps' | undefined {
    if (isInstalled()) return undefined;
    return this.#prompt ? 'prompt' : IS_IOS ? 'steps' : undefined;
  }

  /** What is offered unasked. `bring` is for an app just installed on iOS, which starts empty. */
  get offer(): 'prompt' | 'steps' | 'bring' | undefined {
    if (this.#declined) return undefined;
    return this.#isEmpty ? 'bring' : this.way;
  }

  /**
   * Asks the browser to keep the data for good. Some put that to the player, so it is asked only once in a tab, and
   * once more after installing, which is when Chrome is likely to agree.
   */
  async askToPersist(installed = isInstalled()): Promise<void> {
    const asked = await this.store.setting(DEVICE_KEYS.askedToPersist);
    if (asked === 'installed' || (asked && !installed)) return;
    await this.store.changeSetting(DEVICE_KEYS.askedToPersist, () => (installed ? 'installed' : true));
    await navigator.storage?.persist?.().catch(console.warn);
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
