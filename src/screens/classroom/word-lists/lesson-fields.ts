import { html, type TemplateResult } from 'lit';
import { LANGUAGES } from '../../../games/hangman/languages/language.js';
import { LESSON_CHOICES, type Lesson } from '../../../games/hangman/lists/lesson.js';
import { voiceFor } from '../../../games/hangman/view/speech.js';
import * as m from '../../../text/areas/word-lists.js';
import { capitalise, listed, perLocale } from '../../../text/format.js';
import { checkbox, field, select } from '../../../ui/widgets/fields.js';

type Change = (change: Lesson) => void;

const names = perLocale((locale) => new Intl.DisplayNames(locale, { type: 'language' }));
const collator = perLocale((locale) => new Intl.Collator(locale));

/** With `isMixed`, none is shown as chosen, so that any one can be. */
export function languageField(language: string, change: Change, isMixed = false): TemplateResult {
  const options = LANGUAGES.map((value) => ({ value, label: capitalise(names().of(value)!) })).sort((a, b) =>
    collator().compare(a.label, b.label),
  );
  if (isMixed) options.unshift({ value: '', label: m.languageSeveral() });
  return select(m.languageLabel(), options, isMixed ? '' : language, (value) => change({ language: value }));
}

/** Says so when the lists that are about to be saved are not all in one language. */
export function mixedLanguages(languages: string[]): unknown {
  const each = languages.map((language) => names().of(language)!);
  return each.length > 1 ? html`<p class="soft">${m.mixedLanguages({ languages: listed(each) })}</p>` : '';
}

/** The controls for how a list is played. `language` is the one in force, chosen or not. */
export function lessonFields(lesson: Lesson, language: string, change: Change): TemplateResult {
  /** A value whose label is empty is not offered. */
  const choice = (name: keyof typeof LESSON_CHOICES, label: string, ...labels: string[]): TemplateResult => {
    const values: readonly unknown[] = LESSON_CHOICES[name];
    const options = labels.flatMap((each, at) => (each ? { value: String(at), label: each } : []));
    const chosen = values.indexOf(lesson[name]);
    return field({ name, label, options }, String(labels[chosen] ? chosen : 0), (at) =>
      // A spelling without its accents is wrong, unless the teacher says otherwise.
      change({ [name]: values[Number(at)], ...(name === 'task' && at !== '0' && { accents: lesson.accents ?? true }) }),
    );
  };
  const [guesses, spells] = [lesson.task !== 'spell', lesson.task === 'spell' || lesson.task === 'both'];
  return html`${choice('task', m.taskLabel(), m.taskGuess(), m.taskSpell(), m.taskBoth())}
    ${spells ? html`<p class="soft">${m.taskSpellHint()}</p>` : ''}
    ${guesses ? choice('clue', m.clueLabel(), m.clueIfAsked(), m.clueFromStart(), m.clueNone()) : choice('clue', m.clueLabel(), m.clueShown(), '', m.clueNone())}
    ${guesses ? [choice('relaxed', m.missesLabel(), m.missesSix(), m.missesNoLimit()), choice('picture', m.pictureLabel(), m.pictureGallows(), m.pictureGentle())] : ''}
    ${choice('order', m.orderLabel(), m.orderShuffled(), m.orderListed())}
    <div>
      ${checkbox(m.accentsTick(), !!lesson.accents, (accents) => change({ accents }))}
      ${checkbox(m.speakTick(), !!lesson.speak, (speak) => change({ speak }))}
      ${lesson.speak && !voiceFor(language) ? html`<p class="soft">${m.noVoice({ language: names().of(language)! })}</p>` : ''}
      ${guesses ? checkbox(m.coachTick(), lesson.coach ?? true, (coach) => change({ coach })) : ''}
    </div>`;
}
