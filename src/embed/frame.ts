/** The page for sites that allow only an iframe: one element, set up from the address, and filling the frame. */
import { messageOf } from '../core/check.js';
import { unpackList } from '../games/hangman/lists/link.js';
import { GAME_IDS } from '../games/ids.js';
import { languageFor } from '../text/language.js';

const NAMES = [...GAME_IDS, 'arcade'];
const EVENTS = ['parlour-start', 'parlour-move', 'parlour-end', 'parlour-step', 'parlour-error'] as const;

const main = document.querySelector('main')!;

/** Whoever frames the page wrote its address, so there is nothing in an event to keep from them. */
function tellParent(type: string, detail: unknown): void {
  if (parent !== self) parent.postMessage({ type, detail }, '*');
}

function refuse(message: string): void {
  const text = Object.assign(document.createElement('p'), { textContent: `This game cannot be shown. ${message}` });
  text.setAttribute('role', 'alert');
  main.replaceChildren(text);
}

function fault(field: string, message: string): Error {
  return Object.assign(new Error(message), { field });
}

async function create(name: string): Promise<HTMLElement> {
  await import(/* @vite-ignore */ new URL(`embed/${name}/element.js`, document.baseURI).href).catch(() => {
    throw fault('download', 'It could not be downloaded. Check the connection, and reload the page.');
  });
  return document.createElement(`parlour-${name}`);
}

/** An arcade of Hangman alone, which opens on the list and can hand in. */
async function lessonFor(given: URLSearchParams): Promise<HTMLElement> {
  const other = [...given.keys()].find((option) => option !== 'lesson' && option !== 'lang');
  if (other !== undefined) throw fault(other, `A lesson has no option called "${other}".`);
  const lesson = { packed: given.get('lesson')!, resultsUrl: new URL('results', document.baseURI).href };
  await unpackList(lesson.packed).catch((error) => {
    throw fault('lesson', messageOf(error));
  });
  // Like the lesson's own link, it is in each pupil's language.
  const lang = given.get('lang') ?? languageFor(navigator.languages).locale;
  return Object.assign(await create('arcade'), { games: 'hangman', storage: 'parlour-lessons', lesson, lang });
}

async function elementFor(given: URLSearchParams): Promise<HTMLElement> {
  if (given.has('lesson')) return lessonFor(given);
  const name = given.get('game')?.trim().toLowerCase() ?? '';
  if (!NAMES.includes(name)) throw fault('game', `Its address must have game= and one of ${NAMES.join(', ')}.`);
  const element = await create(name);
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  const known = [...observedAttributes, 'lang', ...(observedAttributes.includes('words') ? ['list'] : [])];
  for (const [option, value] of given) {
    if (option === 'game') continue;
    if (!known.includes(option)) throw fault(option, `${name} has no option called "${option}".`);
    if (option === 'list') Object.assign(element, { words: (await unpackList(value)).entries });
    else element.setAttribute(option, value);
  }
  return element;
}

async function show(): Promise<void> {
  const { hash } = location;
  // An address that is copied out of HTML may still have its ampersands escaped.
  const given = new URLSearchParams(hash.slice(1).replaceAll('&amp;', '&'));
  try {
    const element = await elementFor(given);
    if (hash !== location.hash) return;
    element.style.height = '100%';
    for (const type of EVENTS) element.addEventListener(type, ({ detail }) => tellParent(type, detail));
    // An element would play on with a default in place of a bad value, and nobody would know why.
    element.addEventListener('parlour-error', ({ detail }) => given.has(detail.field) && refuse(detail.message));
    main.replaceChildren(element);
  } catch (error) {
    const { field = 'list' } = error as { field?: string };
    refuse(messageOf(error));
    tellParent('parlour-error', { field, message: messageOf(error) });
  }
}

addEventListener('hashchange', () => void show());
void show();
