import { html, type TemplateResult } from 'lit';
import { LANGUAGES } from '../../../games/hangman/languages/language.js';
import { LESSON_CHOICES, type Lesson } from '../../../games/hangman/lists/lesson.js';
import { voiceFor } from '../../../games/hangman/view/speech.js';
import { listed } from '../../../text/format.js';
import { checkbox, field, select } from '../../../ui/widgets/fields.js';

type Change = (change: Lesson) => void;

const names = new Intl.DisplayNames('en', { type: 'language' });

/** With `isMixed`, none is shown as chosen, so that any one can be. */
export function languageField(language: string, change: Change, isMixed = false): TemplateResult {
  const options = LANGUAGES.map((value) => ({ value, label: names.of(value)! })).sort((a, b) =>
    a.label.localeCompare(b.label),
  );
  if (isMixed) options.unshift({ value: '', label: 'Several' });
  return select('Language', options, isMixed ? '' : language, (value) => change({ language: value }));
}

/** Says so when the lists that are about to be saved are not all in one language. */
export function mixedLanguages(languages: string[]): unknown {
  const each = languages.map((language) => names.of(language)!);
  return each.length > 1
    ? html`<p class="soft">These lists are in ${listed(each)}. Choosing a language gives it to them all.</p>`
    : '';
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
  return html`${choice('task', 'Pupils', 'Guess letters', 'Spell it', 'Guess, then spell')}
    ${spells ? html`<p class="soft">To spell a word, they read its clue or hear it. With no clue and no voice, they look at it first.</p>` : ''}
    ${guesses ? choice('clue', 'Clue', 'If asked for', 'From the start', 'None') : choice('clue', 'Clue', 'Shown', '', 'None')}
    ${guesses ? [choice('relaxed', 'Misses', 'Six', 'No limit'), choice('picture', 'Picture', 'Gallows', 'Gentle')] : ''}
    ${choice('order', 'Order', 'Shuffled', 'As listed')}
    <div>
      ${checkbox('Accents count: É has its own key', !!lesson.accents, (accents) => change({ accents }))}
      ${checkbox('Speak each word', !!lesson.speak, (speak) => change({ speak }))}
      ${lesson.speak && !voiceFor(language) ? html`<p class="soft">No voice for ${names.of(language)} was found on this device. Others may have one.</p>` : ''}
      ${guesses ? checkbox('Allow the coach', lesson.coach ?? true, (coach) => change({ coach })) : ''}
    </div>`;
}
