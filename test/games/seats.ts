import fc from 'fast-check';

export const anyPerson = fc.constantFrom(
  { kind: 'person' },
  { kind: 'person', initials: 'ANN' },
  { kind: 'person', initials: 'ЮЛЯ' },
);

export const anySitter = (...levels) =>
  fc.oneof(anyPerson, fc.constantFrom(...levels.map((level) => ({ kind: 'computer', level }))));
