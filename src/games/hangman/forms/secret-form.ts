import { html, type TemplateResult } from 'lit';
import { checkbox, textBox } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/hangman-forms.js';
import { named } from '../../../text/names.js';
import { MAX_CLUE_LENGTH } from '../logic/rules.js';
import { faultInTyped } from '../text/typed-faults.js';

/** What the form holds so far. */
export interface Secret {
  word?: string;
  clue?: string;
  isShown?: boolean;
  fault?: string;
}

export interface SecretForm {
  /** Their initials, where they have any. */
  setter?: string;
  guesser?: string;
  /** The guesser is not here to see it. */
  isFar?: boolean;
  /** A function, since Enter may come before the last letter has been drawn. */
  secret: () => Secret;
  change: (change: Secret) => void;
  submit: (word: string, clue: string) => void;
}

const tidy = (text = ''): string => text.trim().replace(/\s+/g, ' ');

/** Where one player types a word for the other. It is no `<form>`, which a sandboxed iframe would not submit. */
export function secretForm({ setter, guesser, isFar, secret, change, submit }: SecretForm): TemplateResult {
  const send = (): void => {
    const word = tidy(secret().word);
    const fault = word ? faultInTyped(word) : m.secretMissing();
    if (fault) change({ fault });
    else submit(word, tidy(secret().clue));
  };
  const { word = '', clue = '', isShown = false, fault } = secret();
  const [near, far] = guesser
    ? [m.looksAwayNamed({ name: named(guesser) }), m.goesByLinkNamed({ name: named(guesser) })]
    : [m.looksAway(), m.goesByLink()];
  return html`<div class="secret stack">
    <h2>${setter ? m.hideHeadingNamed({ name: named(setter) }) : m.hideHeading()}</h2>
    <p>${isFar ? far : near}</p>
    <div class=${isShown || isFar ? '' : 'masked'}>
      ${textBox(m.secretField(), word, (word) => change({ word, fault: undefined }), { capitals: 'off', describedBy: 'fault', isWrong: !!fault, isHome: true, onEnter: send })}
    </div>
    <p id="fault" class="fault" role="alert">${fault}</p>
    ${isFar ? '' : checkbox(m.showTyping(), isShown, (isShown) => change({ isShown }))}
    ${textBox(m.clueField(), clue, (clue) => change({ clue }), { most: MAX_CLUE_LENGTH, onEnter: send })}
    <button class="button primary" part="button" @click=${send}>${isFar ? m.hideButton() : m.startButton()}</button>
  </div>`;
}
