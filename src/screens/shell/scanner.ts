import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/shell.js';
import { worded } from '../../text/messages.js';
import { define } from '../../ui/define.js';
import { Feedback } from '../../ui/sound/feedback.js';
import { baseStyles } from '../../ui/styles/base.js';
import type { Screen } from './screen.js';
import { StayAwake } from './stay-awake.js';
import { WordedElement } from '../../ui/worded-element.js';

/** Milliseconds between two looks, and the most that one may spend on a hard frame. */
const [PAUSE, PATIENCE] = [60, 80];

const FAULTS: Record<string, string> = worded({
  NotAllowedError: m.cameraRefused,
  NotFoundError: m.noCamera,
  NotSupportedError: m.noCamera,
  NotReadableError: m.cameraBusy,
});

const SOUNDS = { taken: 'letter', again: 'keep', refused: 'miss' } as const;

/** What came of a code. */
export type Scanned = keyof typeof SOUNDS;

/** Keeps the camera on while it is in the page, and hands over each code that comes into view. No picture is kept. */
class Scanner extends WordedElement {
  static override styles = css`
    ${baseStyles}
    :host {
      display: grid;
      justify-items: center;
      gap: 0.4em;
    }
    video {
      width: 100%;
      height: clamp(120px, 36cqh, 420px);
      border-radius: 12px;
      background: #000;
    }
    .mirrored {
      scale: -1 1;
    }
    [role='alert'] {
      font-weight: 600;
      color: var(--bad);
    }
    .tool {
      margin-block: -0.4em;
      font-size: 0.9em;
      text-decoration: underline;
    }
  `;

  take!: (text: string) => Promise<Scanned>;
  sound = false;
  vibrate = false;

  @state() private fault = '';
  @state() private hasChoice = false;
  @state() private isMirrored = false;
  #facing = 'environment';
  #feedback = new Feedback(this);
  #watch?: AbortController;
  /** A code that stays in view is taken once. */
  #last = '';

  constructor() {
    super();
    this.addController(new StayAwake(() => this.isConnected && !this.fault));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watch?.abort();
  }

  #start = (): void => {
    this.#watch?.abort();
    const watch = (this.#watch = new AbortController());
    this.fault = '';
    this.#run(watch.signal).catch(({ name }: Error) => {
      if (watch.signal.aborted) return;
      watch.abort();
      this.fault = FAULTS[name] ?? m.cameraStopped();
    });
  };

  async #openCamera(signal: AbortSignal): Promise<HTMLVideoElement> {
    if (!navigator.mediaDevices) throw new DOMException('', 'NotFoundError');
    const wanted = { facingMode: this.#facing, width: { ideal: 1920 }, height: { ideal: 1080 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    const [track] = stream.getVideoTracks() as [MediaStreamTrack];
    // It may have been closed while the browser was asking.
    if (signal.aborted) track.stop();
    signal.throwIfAborted();
    signal.onabort = () => track.stop();
    this.isMirrored = track.getSettings().facingMode !== 'environment';
    this.hasChoice =
      (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput').length > 1;
    await this.updateComplete;
    const video = Object.assign(this.renderRoot.querySelector('video')!, { srcObject: stream, muted: true });
    await video.play();
    return video;
  }

  async #run(signal: AbortSignal): Promise<void> {
    const [{ default: decode }, video] = await Promise.all([import('qr/decode.js'), this.#openCamera(signal)]);
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    const look = (): string | undefined => {
      const { width, height } = Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
      try {
        context.drawImage(video, 0, 0);
        return decode(context.getImageData(0, 0, width, height), { effort: Infinity, timeLimit: PATIENCE });
      } catch {
        return undefined;
      }
    };
    while (!signal.aborted) {
      if (!(video.srcObject as MediaStream).active) throw new Error('The camera has stopped.');
      const text = look();
      if (text && text !== this.#last) this.#feedback.play(SOUNDS[await this.take((this.#last = text))]);
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), PAUSE));
    }
  }

  #turn = (): void => {
    this.#facing = this.#facing === 'user' ? 'environment' : 'user';
    this.#start();
  };

  protected override render(): TemplateResult {
    if (this.fault)
      return html`<p role="alert">${this.fault}</p>
        <button class="button" @click=${this.#start}>${buttons.tryAgain()}</button>`;
    return html`<video class=${this.isMirrored ? 'mirrored' : ''} playsinline aria-label=${m.cameraPicture()}></video>
      ${this.hasChoice ? html`<button class="tool" @click=${this.#turn}>${m.otherCameraButton()}</button>` : ''}`;
  }
}

define('parlour-scanner', Scanner);

export function scanner({ shell: { settings } }: Screen, take: Scanner['take']): TemplateResult {
  return html`<parlour-scanner .take=${take} .sound=${settings.sound} .vibrate=${settings.vibrate}></parlour-scanner>`;
}
