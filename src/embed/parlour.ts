import { GAME_IDS } from '../games/ids.js';

/** The script tag's entry. It downloads an element when that tag first appears in the page. */
const waiting = new Set([...GAME_IDS, 'arcade'].map((name) => `parlour-${name}`));

/** A classic script from another origin cannot import by a relative path. A module can, and has no `currentScript`. */
const folder = (document.currentScript as HTMLScriptElement | null)?.src.replace(/[^/?#]*([?#].*)?$/, '') ?? './';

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
  const isDefined = customElements.get(tag);
  if (waiting.delete(tag) && !isDefined) void import(/* @vite-ignore */ `${folder}${tag.slice(8)}/element.js`);
  if (tag.startsWith('parlour-')) return;
  watch(element.shadowRoot);
  // The page's own elements get their shadow roots when they are defined, which changes nothing that is observed.
  if (isDefined || !tag.includes('-') || undefinedTags.has(tag) || element.matches(':defined')) return;
  undefinedTags.add(tag);
  lookAgainOnceDefined(tag);
}

function lookAgainOnceDefined(tag: string): void {
  void customElements.whenDefined(tag).then(() => watch(document));
}

watch(document);
