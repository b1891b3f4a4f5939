import type { Control, Option as Plain } from '../ui/widgets/fields.js';

export interface Option extends Plain {
  /** For a regular: what its card and the menu say besides. */
  card?: { title: string; name: string; trait: string; note: string };
}

/** One of a game's options. */
export interface Field extends Control {
  options: Option[];
  fallback: string;
  /** It says who is played against, and so is on the menu itself. */
  isOpponent?: boolean;
  /** The values that the menu has room for. Default: all. */
  onMenu?: readonly string[];
}

/** The value of each field, by name. */
export type Choices = Record<string, string>;

/** Options from their labels, by value. */
export function labelled(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** A choice for every field on offer: the one given where it is allowed, and otherwise the default. */
export function settle(fieldsFor: (choices: Choices) => Field[], given: Choices): Choices {
  const choiceFor = ({ name, options, fallback, control, draw }: Field): string =>
    (control === 'text' || draw || options.some(({ value }) => value === given[name]) ? given[name] : undefined) ??
    fallback;
  const pass = (choices: Choices): Choices =>
    Object.fromEntries(fieldsFor(choices).map((field) => [field.name, choiceFor(field)]));
  // Which fields there are depends on the choices, so the first pass finds those and the second fills them.
  return pass(pass(given));
}
