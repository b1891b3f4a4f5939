import { GAME_IDS } from '../games/ids.js';
import { tooOld } from '../ui/too-old.js';

/** The script tag's entry. It downloads an element when that tag first appears in the page. */
const waiting = new Set([...GAME_IDS, 'arcade'].map((name) => `parlour-${name}`));

/** A classic script from another origin cannot import by a relative path. A module can, and has no `currentScript`. */
const folder = /^[^?#]*\//.exec((document.currentScript as HTMLScriptElement | null)?.src ?? '')?.[0] ?? './';

/** Why a tag cannot be played, once that is known. */
const refusals = new Map<string, string>();

function load(tag: string): void {
  const refuse = (text: string): void => {
    refusals.set(tag, text);
    watch(document);
  };
  const refusal = tooOld();
  if (refusal) refuse(refusal);
  else if (!customElements.get(tag))
    import(/* @vite-ignore */ `${folder}${tag.slice(8)}/element.js`).catch(() =>
      refuse('This game could not be downloaded. Check the connection, and reload the page.'),
    );
}

/** A shadow root hides the element's own text, which may be the answers. */
function explain(element: Element, text: string): void {
  if (!element.shadowRoot) (element.attachShadow?.({ mode: 'open' }) ?? element).textContent = text;
}

const observer = new MutationObserver((changes) => {
  for (const { addedNodes } of changes)
    for (const node of addedNodes) if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(notice);
});

function watch(root: Document | ShadowRoot | null): void {
  if (!root) return;
  observer.observe(root, { childList: true, subtree: true });
  root.querySelectorAll('*').forEach(notice);
}

/** The page's own tags that are not defined yet. Tags and not elements, which the page must be free to drop. */
const undefinedTags = new Set<string>();

function notice(element: Element): void {
  const tag = element.localName;
  if (waiting.delete(tag)) load(tag);
  if (refusals.has(tag)) explain(element, refusals.get(tag)!);
  if (tag.startsWith('parlour-')) return;
  watch(element.shadowRoot);
  // The page's own elements get their shadow roots when they are defined, which changes nothing that is observed.
  if (!tag.includes('-') || undefinedTags.has(tag) || !window.customElements) return;
  if (customElements.get(tag) || element.matches(':defined')) return;
  undefinedTags.add(tag);
  lookAgainOnceDefined(tag);
}

function lookAgainOnceDefined(tag: string): void {
  void customElements.whenDefined(tag).then(() => watch(document));
}

watch(document);
