/** The script tag's entry. It downloads an element when that tag first appears in the page. */
const waiting = new Set(['twenty-three', 'throw-six', 'hangman', 'arcade'].map((name) => `parlour-${name}`));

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

function notice(element: Element): void {
  const tag = element.localName;
  const isDefined = customElements.get(tag);
  if (waiting.delete(tag) && !isDefined) void import(/* @vite-ignore */ `${folder}${tag.slice(8)}/element.js`);
  if (tag.startsWith('parlour-')) return;
  watch(element.shadowRoot);
  // The page's own elements get their shadow roots when they are defined, which changes nothing that is observed.
  if (tag.includes('-') && !element.matches(':defined'))
    void customElements.whenDefined(tag).then(() => watch(element.shadowRoot));
}

watch(document);

export {};
