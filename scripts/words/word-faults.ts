import { AMERICAN, BRITISH, COMMON } from './scowl.js';
import { isScreened } from './screen.js';
import { INFLECTIONS, stemsOf } from './stems.js';

const LARGEST_SIZE = 50;

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** SCOWL files these under every dialect, because each is right somewhere in both countries in some sense. */
const TWO_SPELLINGS = setOf(`
  analog analogue ax axe catalog catalogue check checker cheque chili chilli curb dialog dialogue disc disk donut
  doughnut draft draught gray grey jail kerb licence license meter metre mold mom mould moustache mum mustache omelet
  omelette plough plow practice practise program programme racket racquet storey story sulfur sulphur tire ton tonne
  tyre vice vise yoghurt yogurt
`);

/** Inflected forms that no ending gives away. */
const IRREGULAR = setOf(`
  began begun bought broke broken brought built cacti came caught children chose chosen dice drawn drew driven eaten
  fallen feet flew flown forgot forgotten fought froze frozen fungi gave geese given gone grew grown heard held hidden
  kept knew known larvae lice made mice oxen paid people ridden said sang seen sent slept sold spoken stolen stood sung
  swam swum taken taught teeth thrown told took went were woke women wore worn written wrote
`);

/** Words in their own right that only look inflected. */
const LOOKALIKES = setOf(`
  ceiling digest evening forest honest morning seed shed weed
`);

function isInflected(word: string): boolean {
  if (LOOKALIKES.has(word) || word.endsWith('ss')) return false;
  const singular = word.replace(/ves$/, 'f').replace(/men$/, 'man');
  const stems = [...stemsOf(word, INFLECTIONS), ...(singular === word ? [] : [singular])];
  return IRREGULAR.has(word) || stems.some((stem) => (COMMON.get(stem) ?? Infinity) <= LARGEST_SIZE);
}

export function hasTwoSpellings(word: string): boolean {
  return TWO_SPELLINGS.has(word) || (!COMMON.has(word) && BRITISH.has(word) !== AMERICAN.has(word));
}

/** Why a word cannot be in the bank, as words that follow it. Undefined when it can. */
export function faultInBankWord(word: string): string | undefined {
  if (!/^[a-z]{4,14}$/.test(word)) return 'is not 4 to 14 lower-case letters from a to z';
  if (isScreened(word)) return 'is screened';
  if (hasTwoSpellings(word)) return 'is spelled differently in Britain and America';
  if ((COMMON.get(word) ?? Infinity) > LARGEST_SIZE) return `is not in SCOWL up to size ${LARGEST_SIZE}`;
  return isInflected(word) ? 'is an inflected form' : undefined;
}
