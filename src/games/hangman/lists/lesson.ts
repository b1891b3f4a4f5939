import { checkObject, checkOneOf, checkText } from '../../../core/check.js';

/** How a list is played. It is kept with the list, and travels in its link. What is left out has its first value. */
export const LESSON_CHOICES = {
  /** Guess each word's letters, write each word whole, or the one and then the other. */
  task: ['guess', 'spell', 'both'],
  /** Gives each accented letter a key of its own. */
  accents: [false, true],
  clue: ['asked', 'shown', 'none'],
  speak: [false, true],
  picture: ['gallows', 'gentle'],
  relaxed: [false, true],
  order: ['shuffled', 'listed'],
  coach: [true, false],
} as const;

export type Lesson = { [Name in keyof typeof LESSON_CHOICES]?: (typeof LESSON_CHOICES)[Name][number] } & {
  /** Default: proposed from the words. */
  language?: string;
};

/** A copy with only the choices that this release knows. */
export function checkLesson(value: unknown): Lesson {
  const given = checkObject('lesson', value);
  const lesson: Record<string, unknown> = {};
  if (given.language !== undefined) lesson.language = checkText('lesson.language', given.language, 35);
  for (const [name, allowed] of Object.entries<readonly unknown[]>(LESSON_CHOICES))
    if (given[name] !== undefined) lesson[name] = checkOneOf(`lesson.${name}`, given[name], allowed);
  return lesson;
}
