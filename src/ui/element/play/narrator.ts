import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameState, Replayed } from '../../../core/rules.js';
import type { Feedback } from '../../sound/feedback.js';
import type { Pace } from '../../styles/theme.js';
import * as m from '../../../text/areas/table.js';
import { Announcer } from './announcer.js';
import { Pacer } from './pacer.js';
import type { Change } from './playthrough.js';
import { moodOf, type Verdict } from '../frame/result.js';
import type { Voice } from './voice.js';

type Host = ReactiveElement & { pace: Pace; readonly: boolean };

/** Tells the player what happens: in the message, to a screen reader and in sound. */
export class Narrator<State extends GameState> implements ReactiveController {
  /** Takes the place of the message until the next move. */
  remark?: string;
  /** The last move stays in view for a moment before the result covers it. */
  lingering = false;

  readonly announcer = new Announcer();
  #linger = new Pacer();

  constructor(
    private readonly host: Host,
    private readonly feedback: Feedback,
    private readonly voice: Voice<State>,
    private readonly verdict: () => Verdict,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stopLingering();
  }

  stopLingering(): void {
    this.#linger.skip();
  }

  /** Says something that is not a move, such as why a tap did nothing. */
  tell(text: string): void {
    this.remark = text;
    this.announcer.say(text);
    this.host.requestUpdate();
  }

  follow(change: Change, { states }: Replayed<State>): void {
    const { host } = this;
    const state = states.at(-1)!;
    this.remark = undefined;
    this.lingering = change === 'move' && state.over && host.isConnected;
    if (this.lingering) this.#linger.after(1.5, host.pace === 'slow' ? 'normal' : host.pace, () => this.#end(state));
    else this.#linger.cancel();
    if (change === 'move') this.feedback.play(...this.voice.effects(state));
    // A game that appears on a page does not interrupt whoever is reading that page.
    if (change === 'move' || host.matches(':focus-within')) this.speakOf(state);
  }

  speakOf(state: State): void {
    const { voice } = this;
    const verdict = state.over ? this.verdict() : undefined;
    const event = voice.event(state);
    // A replay asks for no move, and a prompt could give away the answer that a review is keeping back.
    const next = verdict
      ? [
          m.spokenHeading({ heading: verdict.heading, ends: /\p{STerm}$/u.test(verdict.heading) }),
          verdict.message,
          verdict.answer,
        ]
      : [this.host.readonly && event ? '' : voice.prompt(state)];
    this.announcer.say(event, voice.describe(state), ...next);
  }

  #end(state: State): void {
    this.lingering = false;
    this.host.requestUpdate();
    const mood = moodOf(state);
    if (mood !== 'calm') this.feedback.play(mood);
  }
}
